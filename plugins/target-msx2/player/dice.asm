; xorshift32 (13, 17, 5), as runtime/vm/random.ts has it.

step_dice:
        ld hl,(S_RANDOM)
        ld de,(S_RANDOM+2)
        ld b,13
        call mix_left
        ld b,d                  ; the high word, shifted right once
        ld a,e
        srl b
        rra
        xor l
        ld l,a
        ld a,b
        xor h
        ld h,a
        ld b,5
        call mix_left
        ld (S_RANDOM),hl
        ld (S_RANDOM+2),de
        ret

; value ^= value << B
mix_left:
        push de
        push hl
mix_shift:
        add hl,hl
        rl e
        rl d
        djnz mix_shift
        pop bc
        call mix_word
        ex de,hl
        pop bc
        call mix_word
        ex de,hl
        ret

mix_word:
        ld a,h
        xor b
        ld h,a
        ld a,l
        xor c
        ld l,a
        ret

; Rolls a number below the value.
roll:   call set_right
        call step_dice
        jp divide_unsigned

op_random:
        call operands
        call subtract_right
        ld (total),hl
        ld (total+2),de
        bit 7,d                 ; the lower bound is the left one if the difference is negative
        jr nz,random_from
        ld hl,0
        ld de,0
random_from:
        call add_right
        push de
        push hl
        ld hl,(total)
        ld de,(total+2)
        call absolute
        inc hl
        ld a,h
        or l
        jr nz,random_roll
        inc de
random_roll:
        call roll
        jp op_add

; Starts the dice from the moment of the key press.
op_shuffle:
        ld hl,(clock)
        ld (S_RANDOM),hl
        ld a,r
        ld l,a
        ld h,0x9E               ; the state must not be zero
        ld (S_RANDOM+2),hl
        call step_dice
        call step_dice
        call step_dice
        jp next
