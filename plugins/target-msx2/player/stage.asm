; Brings the screen and the music up to date with the saved state. Directions only change that state.

; Copies the far address at HL to DE. Z if it was there already.
update_far:
        ld bc,0x0300
update_byte:
        ld a,(de)
        xor (hl)
        or c
        ld c,a
        ld a,(hl)
        ld (de),a
        inc hl
        inc de
        djnz update_byte
        ld a,c
        or a
        ret

op_present:
        call present
        jp next

; Shows the stage, with the box if it holds a line, but without its rows.
present:
        call update_music
        call update_scene
        ld hl,H_PALETTE
        call read_far
        call run_routine
        ld hl,drawn_scene
        call open_picture
        ld a,(S_BOX)
        cp BOX_LINE
        push af
        call z,draw_box
        pop af
        call nz,close_box
        call close_panel
        call send_palette
        call display_on
        jp map_code

update_scene:
        ld hl,S_PICTURE
        ld a,(hl)
        or a
        jr nz,compare_scene
        ld hl,S_BACKGROUND
compare_scene:
        ld de,drawn_scene
        call update_far
        ld hl,scene_valid
        jr nz,change_scene
        or (hl)
        ret nz
change_scene:
        ld (hl),1
        xor a
        ld (box_drawn),a
        ld (panel_size),a
        jp load_scene

; Draws a bordered panel, and remembers its rectangle.
open_panel:
        ld (panel_place),de
        ld (panel_size),bc
        ld a,SLOT_DIM
        call fill
clear_panel:
        ld de,(panel_place)
        ld bc,(panel_size)
        inc d
        inc e
        inc e
        dec b
        dec b
        ld a,c
        sub 4
        ld c,a
        ld a,SLOT_BOX
        jp fill

; The copy goes on while the Z80 starts on the next line.
close_panel:
        ld de,(panel_place)
        ld bc,(panel_size)
        ld a,c
        or a
        ret z
        xor a
        ld (panel_size),a
        ld a,COPY_BYTES
        jp start_command

op_panel:
        call fetch_address
        ex de,hl
        call fetch_word
        call open_panel
        jp next

; Shows the bare stage for a time in three-hundredths of a second, or until a key is pressed.
op_wait:
        ld a,(S_BOX)
        push af
        xor a
        ld (S_BOX),a
        call present
        call wait_for_command
        pop af
        and BOX_LINE            ; a choice after the pause still shows the line before it
        ld (S_BOX),a
        call fetch_word
        call forget_presses
        ld de,(clock)
wait_frame:
        call next_press
        and KEYS_ON
        jp nz,next
        ld hl,(clock)
        sbc hl,de
        or a
        sbc hl,bc
        jr c,wait_frame
        jp next
