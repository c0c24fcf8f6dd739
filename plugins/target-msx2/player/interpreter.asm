; Fetches and dispatches the story's code, and moves about in it.
; IY is the place in the code, DE:HL the 32-bit value, and the Z80's stack holds pending operands.
; Each op ends with "jp next".

WINDOW_6000 equ 0x6800
WINDOW_8000 equ 0x7000
WINDOW_A000 equ 0x7800

next:   db 0xFD,0x7C            ; ld a,iyh
        cp 0xA0
        call nc,next_bank
        exx
        ld e,(iy+0)
        inc iy
        ld d,0
        ld hl,op_table
        add hl,de
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        push de
        exx
        ret

next_bank:
        ld bc,0xE000            ; back by one bank
        add iy,bc
        ld a,(code_bank)
        inc a
set_code_bank:
        ld (code_bank),a
map_code:
        ld a,(code_bank)
; Maps bank A and the one after it, so that 8 KB can be read straight on from any far address.
map_banks:
        ld (low_bank),a
        ld (WINDOW_8000),a
        inc a
        ld (WINDOW_A000),a
        ret

fetch_byte:
        ld a,(iy+0)
        inc iy
        ret

; Reads a far address into A and BC.
fetch_far:
        call fetch_byte
fetch_word:
        ld c,(iy+0)
        inc iy
        ld b,(iy+0)
        inc iy
        ret

fetch_address:
        call fetch_word
        ld h,b
        ld l,c
        ret

; Reads the far address at HL into A and BC.
read_far:
        ld a,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        ret

write_far:
        ld (hl),a
        inc hl
        ld (hl),c
        inc hl
        ld (hl),b
        ret

; Writes the present place to HL.
note_place:
        ld a,(code_bank)
        push iy
        pop bc
        jr write_far

; Drops whatever is under way, and goes to the far address at HL.
restart_at:
        ld sp,STACK_TOP
        ld bc,text_buffer
        ld (text_end),bc
go_through:
        call read_far
        jr go_to

op_jump:
        ld a,(iy+0)
        ld c,(iy+1)
        ld b,(iy+2)
go_to:  push bc
        pop iy
        call set_code_bank
        jp next

op_jump_if:
        ld a,l                  ; a condition is 0 or 1, but a count of visits is a word
        or h
        jr nz,op_jump
skip_far:
        ld bc,3
        add iy,bc
        jp next

op_jump_unless:
        ld a,l
        or h
        jr z,op_jump
        jr skip_far

op_gosub:
        call fetch_far
        call run_routine
        jp next

; Runs the code at A and BC until its "return".
run_routine:
        push iy
        ex af,af'
        ld a,(code_bank)
        push af
        ex af,af'
        call go_to
        pop af
        pop iy
        jp set_code_bank

op_return:
        ret

; A call between scenes keeps its way back in the saved state.
op_call:
        call fetch_far
call_scene:
        push af
        push bc
        ld a,(S_DEPTH)
        cp CALL_DEPTH
        ld hl,H_TOO_DEEP
        jp nc,restart_at
        call call_record
        call note_place
        ld hl,S_DEPTH
        inc (hl)
        pop bc
        pop af
        jr go_to

op_leave:
        ld a,(S_DEPTH)
        or a
        jp z,next
        dec a
        ld (S_DEPTH),a
        call call_record
        jp go_through

; Stops a story that enters 65,536 scenes and shows nothing.
op_lap: ld hl,laps
        inc (hl)
        jp nz,next
        inc hl
        inc (hl)
        jp nz,next
        ld hl,H_ENDLESS
        jp restart_at

call_record:
        ld c,a
        ld b,0
        ld hl,S_CALLS
        add hl,bc
        add hl,bc
        add hl,bc
        ret

; Play comes back here after a menu or a load, with the dice as they were.
op_checkpoint:
        ld hl,S_RESUME
        call note_place
        ld hl,S_RANDOM
        ld de,S_RESUME_RANDOM
        ld bc,4
        ldir
        jp next

op_resume:
        ld hl,S_RESUME_RANDOM
        ld de,S_RANDOM
        ld bc,4
        ldir
        ld hl,S_RESUME
        jp restart_at
