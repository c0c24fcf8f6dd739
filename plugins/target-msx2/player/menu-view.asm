; Draws a menu. screen/render.ts draws the same.

; Opens a panel of A rows.
open_menu:
        call row_offset
        add a,8
        ld c,a
        ld a,MENU_BOTTOM
        sub c
        ld e,a
        add a,5
        ld (menu_y),a
        ld a,(H_MENU_X)
        ld d,a
        ld a,(H_MENU_WIDTH)
        ld b,a
        jp open_panel

; A = A * ROW_PITCH, which is 12.
row_offset:
        add a,a
        add a,a
        ld e,a
        add a,a
        add a,e
        ret

; Puts the pen at the first cell of row A.
menu_pen:
        call row_offset
        ld e,a
        ld a,(menu_y)
        add a,e
        ld e,a
        ld a,(H_MENU_X)
        add a,3
        ld d,a
        ret

; Draws the page that holds the cursor.
draw_page:
        ld a,(cursor)
        ld b,a
find_top:
        sub MENU_ROWS
        jr nc,find_top
        add a,MENU_ROWS
        ld c,a
        ld a,b
        sub c
        ld (menu_top),a
        ld c,0                  ; the row
draw_item:
        ld a,(menu_top)
        add a,c
        ld hl,list_count
        cp (hl)
        jr z,draw_arrows
        push bc
        call find_entry
        ld bc,4
        add hl,bc
        pop bc
        ld a,(ix+3)
        or a
        ld a,SLOT_TEXT
        jr z,item_ink
        ld a,SLOT_DIM
item_ink:
        call set_ink
        ld a,c
        call menu_pen
        call next_cell
        ld b,OPTION_COLUMNS
        call draw_text
        inc c
        ld a,c
        cp MENU_ROWS
        jr nz,draw_item

draw_arrows:
        ld a,SLOT_ACCENT
        call set_ink
        ld a,(menu_top)
        or a
        ld bc,GLYPH_UP
        call nz,draw_arrow
        ld a,(menu_top)
        add a,MENU_ROWS
        ld hl,list_count
        cp (hl)
        ld bc,MENU_ROWS*256-256+GLYPH_DOWN
        call c,draw_arrow
        ld a,SLOT_ACCENT
; Draws the cursor in slot A.
draw_cursor:
        call set_ink
        ld a,(cursor)
        ld hl,menu_top
        sub (hl)
        call menu_pen
        ld a,GLYPH_CURSOR
        jp draw_glyph

; Draws glyph C in the last cell of row B.
draw_arrow:
        ld a,b
        call menu_pen
        ld b,COLUMNS-1
arrow_cell:
        call next_cell
        djnz arrow_cell
        ld a,c
        jp draw_glyph
