; The keyboard and the joystick in port 1, read once a frame. A press is kept until it is asked for.

KEY_UP     equ 0x01
KEY_DOWN   equ 0x02
KEY_LEFT   equ 0x04
KEY_RIGHT  equ 0x08
KEY_ACCEPT equ 0x10             ; RETURN or the first button
KEY_MENU   equ 0x20             ; ESC or the second button
KEY_SPACE  equ 0x40
KEYS_ON    equ KEY_ACCEPT+KEY_SPACE

REPEAT_AFTER equ 24
REPEAT_EVERY equ 5

; For each of rows 7 and 8 of the keyboard, the key at each bit from 0.
key_rows:
        db 0,0,KEY_MENU,0,0,0,0,KEY_ACCEPT
        db KEY_SPACE,0,0,0,KEY_LEFT,KEY_UP,KEY_DOWN,KEY_RIGHT

poll_input:
        ld a,15
        out (PSG_REGISTER),a
        in a,(PSG_READ)
        and 0xAF                ; port 1
        or 0x03
        out (PSG_WRITE),a
        ld a,14
        out (PSG_REGISTER),a
        in a,(PSG_READ)
        cpl
        and 0x3F
        ld e,a
        ld hl,key_rows
        ld c,7
        call poll_row
        ld c,8
        call poll_row

        ld hl,held
        ld a,(hl)
        ld (hl),e
        inc hl                  ; held_frames
        xor e
        jr z,repeat_keys
        ld (hl),0
        jr add_presses
repeat_keys:
        inc (hl)
        ld a,(hl)
        cp REPEAT_AFTER
        ret c
        ld (hl),REPEAT_AFTER-REPEAT_EVERY
        ld a,KEY_UP+KEY_DOWN
add_presses:
        and e
        inc hl                  ; pressed
        or (hl)
        ld (hl),a
        ret

; Adds the keys that are down in row C to E.
poll_row:
        in a,(0xAA)
        and 0xF0
        or c
        out (0xAA),a
        in a,(0xA9)
        ld d,a
        ld b,8
poll_key:
        rr d
        jr c,key_is_up
        ld a,(hl)
        or e
        ld e,a
key_is_up:
        inc hl
        djnz poll_key
        ret

; Waits for the next frame, and gives the presses in A.
next_press:
        halt
        call forget_presses
press_taken:
        ret

forget_presses:
        push hl
        ld hl,0
        ld (laps),hl
        ld hl,pressed
        di
        ld a,(hl)
        ld (hl),0
        ei
        pop hl
        ret

; The same, but ESC leaves for wherever ON_ESCAPE says.
story_press:
        call next_press
        bit 5,a
        ret z
        ld hl,ON_ESCAPE
        jp restart_at
