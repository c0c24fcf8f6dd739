; A field for @ask. Keys type into it; with a joystick, right adds a letter, up and down change it, and left deletes.
; The alphabet is a count, then pairs of an ASCII code and a glyph.

BIOS_KEY_WAITING equ 0x009C
BIOS_GET_KEY     equ 0x009F
BIOS_DROP_KEYS   equ 0x0156

op_ask: call fetch_word
        ld (answer_target),bc
        call fetch_byte
        ld (answer_limit),a
        xor a
        ld (answer_length),a
        ld (letter),a
        call present
        call draw_rows
        ld a,1
        call open_menu
        call forget_presses
        push iy                 ; the BIOS may use it
        call BIOS_DROP_KEYS
edit_answer:
        call draw_answer
field_shown:
        ei
        call BIOS_KEY_WAITING
        jr nz,type_letter
        ei
        call story_press
        rra
        jr c,letter_before
        rra
        jr c,letter_after
        rra
        jr c,delete_letter
        rra
        jr c,add_letter
        rra
        jr nc,field_shown
        pop iy
        xor a
        ld (S_BOX),a
        call trim_answer
        jp z,next               ; a blank answer keeps the variable's value
        ld de,(answer_target)
        ld b,ANSWER_COLUMNS
        call copy_text
        jp next

type_letter:
        call BIOS_GET_KEY
        cp 8                    ; backspace
        jr z,delete_letter
        ld hl,(H_ALPHABET)
        ld b,(hl)
        inc hl
find_letter:
        cp (hl)
        inc hl
        jr z,append_letter
        inc hl
        djnz find_letter
        jr field_shown

delete_letter:
        call drop_letter
        jr edit_answer

letter_before:
        ld hl,(H_ALPHABET)
        ld a,(letter)
        sub 1
        jr nc,change_letter
        add a,(hl)
        jr change_letter

letter_after:
        ld hl,(H_ALPHABET)
        ld a,(letter)
        inc a
        cp (hl)
        jr c,change_letter
        xor a
change_letter:
        ld (letter),a
        call drop_letter
add_letter:
        ld a,(letter)
        ld c,a
        ld b,0
        ld hl,(H_ALPHABET)
        inc bc
        add hl,bc
        add hl,bc
; Appends the glyph at HL.
append_letter:
        ld e,(hl)
        ld a,(answer_length)
        ld hl,answer_limit
        cp (hl)
        jr z,field_shown
        call answer_end
        ld (hl),e
        inc a
        ld (answer_length),a
        jp edit_answer

drop_letter:
        ld a,(answer_length)
        sub 1
        ret c
        ld (answer_length),a
        ret

; Ends the answer after A glyphs, and points HL there.
answer_end:
        ld c,a
        ld b,0
        ld hl,answer
        add hl,bc
        ld (hl),b
        ret

; Points HL at the answer without the spaces around it. Z if nothing is left.
trim_answer:
        ld a,(answer_length)
        or a
        ret z
        call answer_end
        dec hl
        ld a,(hl)
        cp GLYPH_SPACE
        jr nz,trim_start
        call drop_letter
        jr trim_answer
trim_start:
        ld hl,answer
        jp skip_spaces

draw_answer:
        call clear_panel
        ld a,(answer_length)
        call answer_end
        xor a
        call menu_pen
        call next_cell
        ld a,SLOT_TEXT
        call set_ink
        ld hl,answer
        ld b,ANSWER_COLUMNS
        call draw_text
        ld a,SLOT_ACCENT
        call set_ink
        ld a,GLYPH_CARET
        call draw_glyph
        ld a,(answer_length)
        or a
        ret nz
        ld a,SLOT_DIM
        call set_ink
        ld hl,(answer_target)
        ld b,ANSWER_COLUMNS
        jp draw_text
