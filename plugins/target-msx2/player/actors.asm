; Who is on the stage, which decides a speaker's expression. runtime/game/stage.ts has the same rules.
; An actor is four bytes: how they came on (0 if they are off), their expression, and their turn.

CROWD equ 3

op_enter:
        call fetch_address
        call fetch_word         ; C: how; B: the expression, or 0 to keep it
        ld a,(hl)
        or a
        jr nz,on_stage
        push hl
        push bc
        ld a,c
        cp ACTOR_SPEAKS
        call z,make_room
        pop bc
        pop hl
on_stage:
        ld a,(hl)
        cp ACTOR_SHOWN
        jr z,set_expression
        ld (hl),c
set_expression:
        inc hl
        ld a,b
        or a
        jr z,take_turn
        ld (hl),b
take_turn:
        ld de,(S_TURN)
        inc de
        ld (S_TURN),de
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        jp next

; In a crowd, whoever has been silent longest leaves, unless the script showed them.
make_room:
        ld ix,S_ACTORS
        ld a,(H_ACTOR_COUNT)
        ld b,a
        ld c,0                  ; how many are on
        ld hl,0
        push hl                 ; the quietest so far
        ld de,0                 ; and for how many turns they have been silent
count_actor:
        ld a,(ix+0)
        or a
        jr z,next_actor
        inc c
        cp ACTOR_SHOWN
        jr z,next_actor
        ld hl,(S_TURN)
        ld a,l
        sub (ix+2)
        ld l,a
        ld a,h
        sbc a,(ix+3)
        ld h,a
        or a
        sbc hl,de
        jr c,next_actor
        add hl,de
        ex de,hl
        pop hl
        push ix
next_actor:
        inc ix
        inc ix
        inc ix
        inc ix
        djnz count_actor
        pop hl
        ld a,c
        cp CROWD
        ret c
        ld a,h
        or a
        ret z
        ld (hl),0
        inc hl
        ld (hl),0
        ret
