; Lets the player pick from the list, a page at a time. With no open entry, play goes straight on.

op_choose:
        call pick_in_story
        jp z,next
go_to_entry:
        ld a,(cursor)
        call entry_target
        jp go_to

op_offer:
        call pick_in_story
        jp z,next
        ld a,(cursor)
        jp call_entry

; The cartridge's own menus leave the story's line in the box.
op_menu:
        call pick
        jr go_to_entry

pick_in_story:
        call pick
        ld a,0
        ret z
        ld (S_BOX),a
        ret

; Leaves the answer in "cursor". Z if there was nothing to pick.
pick:   ld e,0
find_open:
        ld a,(list_count)
        cp e
        ret z
        ld a,e
        ld (cursor),a
        inc e
        call find_entry
        ld a,(ix+3)
        or a
        jr nz,find_open

        call build_texts
        call present
        call draw_rows
        ld a,(list_count)
        cp MENU_ROWS
        jr c,size_menu
        ld a,MENU_ROWS
size_menu:
        call open_menu
        call draw_page
        call forget_presses
menu_shown:
        call story_press
        ld c,a
        and KEYS_ON
        jr z,move_cursor
        ld a,(cursor)
        call find_entry
        ld a,(ix+3)
        or a
        jr nz,menu_shown
        or 1
        ret

move_cursor:
        ld a,c
        and KEY_UP+KEY_DOWN
        jr z,menu_shown
        ld a,SLOT_BOX
        call draw_cursor
        ld hl,list_count
        ld a,(cursor)
        bit 0,c
        jr z,move_down
        sub 1
        jr nc,moved
        add a,(hl)
        jr moved
move_down:
        inc a
        cp (hl)
        jr c,moved
        xor a
moved:  ld (cursor),a
        ld hl,menu_top
        sub (hl)
        cp MENU_ROWS
        push af
        call nc,clear_panel
        pop af
        push af
        call nc,draw_page
        pop af
        ld a,SLOT_ACCENT
        call c,draw_cursor
        jr menu_shown

; Every text is built once and in order, because building one may roll the dice.
build_texts:
        xor a
build_text:
        push af
        ld hl,(text_end)
        push hl
        call run_entry
        push ix
        pop hl
        ld de,4
        add hl,de
        ex de,hl
        pop hl
        ld b,OPTION_COLUMNS
        call take_text
        pop af
        inc a
        ld hl,list_count
        cp (hl)
        jr nz,build_text
        ret
