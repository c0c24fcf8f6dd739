; The list of a pool's candidates or a menu's options.
; Each has a stub in the code: the far address where it leads, then a routine for its weight or its text.

op_list:
        ld a,255
        ld (list_rank),a
        xor a
        ld (list_count),a
        jp next

; Only the candidates of the lowest rank remain.
op_candidate:
        call fetch_byte
        ld hl,list_rank
        cp (hl)
        jr z,add_open
        jp nc,skip_far
        ld (hl),a
        xor a
        ld (list_count),a
add_open:
        ld e,0
add_entry:
        ld hl,list_count
        ld a,(hl)
        inc (hl)
        call find_entry
        call fetch_far
        call write_far
        inc hl
        ld (hl),e
        jp next

op_locked:
        xor a
        ld (list_rank),a
        ld e,1
        jr add_entry

; Points HL and IX at entry A.
find_entry:
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,hl
        ld bc,list
        add hl,bc
        push hl
        pop ix
        ret

; Runs the routine of entry A, and leaves IX at the entry.
run_entry:
        call find_entry
        push hl
        call read_far
        inc bc
        inc bc
        inc bc
        call run_routine
        pop ix
        ret

; Gives where entry A leads, in A and BC.
entry_target:
        call find_entry
        call read_far
        call map_banks
        ld h,b
        ld l,c
        call read_far
        push af
        call map_code
        pop af
        ret

; Calls one candidate by weight. The dice are rolled once, unless all weights are zero.
op_draw:
        ld hl,0
        ld de,0
        xor a
weigh:  ld bc,(list_count)
        cp c
        jr z,weighed
        push af
        push de
        push hl
        call run_entry
        bit 7,d
        jr z,add_weight
        ld hl,0
        ld de,0
add_weight:
        ld (ix+4),l
        ld (ix+5),h
        ld (ix+6),e
        ld (ix+7),d
        call operands
        call add_right
        pop af
        inc a
        jr weigh

weighed:
        call test_value
        jp z,next
        call roll
        ld a,255
find_drawn:
        inc a
        push hl
        push de
        call find_entry
        ld bc,4
        add hl,bc
        ld de,right
        ldir
        pop de
        pop hl
        call subtract_right
        jr nc,find_drawn
call_entry:
        call entry_target
        jp call_scene
