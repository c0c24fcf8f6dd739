; The marker of a timing puzzle. It sweeps to and fro, and a press gives its place from 0 to 100 as the value.
; The operand is how far it moves in a three-hundredth of a second, in 256ths of a place.

ROUND_TRIP equ 200*256

op_sweep:
        call fetch_word
        ld hl,0
        ld (marker_phase),hl
        ld a,(frame_time)
scale_step:
        add hl,bc
        dec a
        jr nz,scale_step
        ld (marker_step),hl
        call forget_presses
move_marker:
        ld a,(marker_phase+1)
        cp 101
        jr c,place_marker
        cpl                     ; 200 less the phase
        add a,201
place_marker:
        ld (marker),a
        ld a,SLOT_TEXT
        call paint_marker
marker_shown:
        call story_press
        and KEYS_ON
        ld a,(marker)
        jp nz,marker_stopped
        ld a,SLOT_BOX
        call paint_marker
        ld hl,(marker_phase)
        ld de,(marker_step)
        add hl,de
        ld de,ROUND_TRIP
        or a
        sbc hl,de
        jr nc,keep_phase
        add hl,de
keep_phase:
        ld (marker_phase),hl
        jr move_marker

marker_stopped:
        ld hl,S_BOX
        ld (hl),0
        jp value_from_a

paint_marker:
        ld hl,marker
        ld c,a
        ld a,BAR_X/2
        add a,(hl)
        ld d,a
        ld e,MARKER_Y
        ld a,c
        ld bc,256+MARKER_HEIGHT
        jp fill
