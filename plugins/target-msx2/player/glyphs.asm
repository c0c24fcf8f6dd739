; Draws glyphs on the box's colour. D (x, in bytes) and E (y) are the pen.

; Writes in slot A from now on.
set_ink:
        push hl
        ld hl,ink+1
        ld (hl),a
        add a,a
        add a,a
        add a,a
        add a,a
        inc hl
        ld (hl),a
        dec hl
        or (hl)
        ld (ink+3),a
        pop hl
        ret

; Draws glyph A and moves the pen on. Keeps HL and BC. Its blank rows are passed over, so the cell must be clear.
draw_glyph:
        push hl
        push bc
        push de
        sub GLYPH_SPACE
        ld l,a
        ld h,0
        add hl,hl
        ld b,h
        ld c,l
        add hl,hl
        add hl,hl
        add hl,bc               ; ten bytes a glyph
        ld bc,(H_FONT)
        add hl,bc
        ld b,GLYPH_HEIGHT
        call seek_screen
glyph_row:
        ld a,e
        cp 128                  ; the lower half of the page starts here
        call z,seek_screen
        ld a,(hl)
        or a
        call nz,draw_pixels
        inc hl
        inc e
        djnz glyph_row
        pop de
        pop bc
        pop hl
next_cell:
        ld a,(H_CELL_BYTES)
        add a,d
        ld d,a
        ret

; Draws the glyph's row that is at HL. It works in the other registers, so it keeps all but A.
draw_pixels:
        call seek_near
        ld a,(hl)
        exx
        ld c,a
        ld a,(H_CELL_BYTES)
        ld b,a
        ld h,WORK_RAM/256-1
glyph_pair:
        ld a,c
        rlca
        rlca
        ld c,a
        or 0xFC
        ld l,a
        ld a,(hl)
        out (VDP_DATA),a
        djnz glyph_pair
        exx
        ret

; Draws at most B glyphs of the text at HL. While "typing" is set it takes a frame for each, until a key is pressed.
draw_text:
        ld a,(hl)
        or a
        ret z
        call draw_glyph
        inc hl
        ld a,(typing)
        or a
        call nz,type_pause
        djnz draw_text
        ret

type_pause:
        call next_press
        and KEYS_ON
        ret z
        xor a
        ld (typing),a
        ret
