; The text box: wrapping, the speaker, and turning pages.

ROW_SIZE equ COLUMNS+1

op_say: call first_page
say_page:
        call present
        call forget_presses
        ld a,1
        ld (typing),a
        call draw_rows
        xor a
        ld (typing),a
        call wait_for_command
        call forget_presses
line_shown:
        call story_press
        and KEYS_ON
        jr z,line_shown
        ld hl,(page_start)
        ld a,(hl)
        or a
        jr z,release_text
        call wrap_page
        jr say_page

; Puts the text in the box for a menu or a question to show.
op_prompt:
        call first_page
release_text:
        ld hl,text_buffer
        ld (text_end),hl
        jp next

first_page:
        xor a
        call emit               ; the speaker's name is built after it
        ld a,BOX_LINE
        ld (S_BOX),a
        ld hl,text_buffer
; Wraps the next three rows from HL, as text/wrap.ts does.
wrap_page:
        xor a
        ld (rows_drawn),a
        ld de,S_ROWS
        call wrap_row
        ld de,S_ROWS+ROW_SIZE
        call wrap_row
        ld de,S_ROWS+ROW_SIZE+ROW_SIZE
        call wrap_row
        ld (page_start),hl
        ret

wrap_row:
        push hl
        ld bc,257*COLUMNS+256   ; B: glyphs left to scan; C: where a full row would break
scan_glyph:
        ld a,(hl)
        cp GLYPH_SPACE+1
        jr nc,scan_on
        cp GLYPH_SPACE
        jr c,row_ends           ; the end, or a line break
        ld a,COLUMNS+1
        sub b
        jr z,scan_on
        ld c,a
scan_on:
        inc hl
        djnz scan_glyph
        pop hl
        call copy_row
skip_spaces:
        ld a,(hl)
        cp GLYPH_SPACE
        ret nz
        inc hl
        jr skip_spaces

row_ends:
        ld a,COLUMNS+1
        sub b
        ld c,a
        pop hl
        call copy_row
        ld a,(hl)
        or a
        ret z
        inc hl
        ret

copy_row:
        ld b,0
        ld a,c
        or a
        jr z,end_row
        ldir
end_row:
        xor a
        ld (de),a
        ret

; Draws all but the rows. Only what has changed is cleared, so that nothing flickers.
draw_box:
        ld hl,box_drawn
        ld a,(hl)
        ld (hl),1
        or a
        call z,draw_empty_box
        ld hl,NAME
        ld (hl),0
        ld hl,PORTRAIT
        ld bc,3
        call zero_bytes
        ld hl,S_SPEAKER         ; this routine sets NAME and PORTRAIT
        call read_far
        or a
        call nz,run_routine

        ld a,(H_TEXT_X)
        ld d,a
        ld e,NAME_Y
        ld a,128
        sub d
        ld b,a
        ld c,SCREEN_HEIGHT-NAME_Y
        ld a,(rows_drawn)
        or a
        jr z,clear_text
        ld c,GLYPH_HEIGHT
clear_text:
        ld a,SLOT_BOX
        call start_fill         ; the VDP clears while the Z80 unpacks
        push de
        call update_portrait
        pop de
        call wait_for_command
        ld a,SLOT_ACCENT
        call set_ink
        ld hl,NAME
        ld b,COLUMNS
        jp draw_text

update_portrait:
        ld hl,PORTRAIT
        ld de,drawn_portrait
        call update_far
        jp nz,draw_portrait
        ld hl,PORTRAIT
        jp open_picture

draw_empty_box:
        ld (rows_drawn),a
        ld (drawn_portrait),a
        ld de,BOX_Y
        ld bc,128*256+SCREEN_HEIGHT-BOX_Y
        ld a,SLOT_BOX
        call fill
        ld c,2
        ld a,SLOT_DIM
        jp fill

close_box:
        ld hl,box_drawn
        ld a,(hl)
        or a
        ret z
        ld (hl),0
        ld de,BOX_Y
        ld bc,128*256+SCREEN_HEIGHT-BOX_Y
        jp restore

op_rows:
        call draw_rows
        jp next

draw_rows:
        ld a,(box_drawn)
        ld hl,rows_drawn
        cp (hl)
        ret z
        ret c
        ld (hl),a
        ld a,SLOT_TEXT
        call set_ink
        ld e,TEXT_Y
        ld hl,S_ROWS
        call draw_row
        ld hl,S_ROWS+ROW_SIZE
        call draw_row
        ld hl,S_ROWS+ROW_SIZE+ROW_SIZE
draw_row:
        ld a,(H_TEXT_X)
        ld d,a
        ld b,COLUMNS
        call draw_text
        ld a,e
        add a,ROW_PITCH
        ld e,a
        ret
