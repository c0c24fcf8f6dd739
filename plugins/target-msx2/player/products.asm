; Multiplying and dividing, one bit at a time.

; Moves the value to "work" and clears it, for a loop of A rounds.
begin_work:
        ld (work),hl
        ld (work+2),de
        ld hl,0
        ld de,0
        ld a,32
        ret

; Shifts "work" left into the carry.
shift_work:
        push hl
        ld hl,work
        sla (hl)
        inc hl
        rl (hl)
        inc hl
        rl (hl)
        inc hl
        rl (hl)
        pop hl
        ret

op_multiply:
        call operands
        call begin_work
multiply_bit:
        add hl,hl
        rl e
        rl d
        call shift_work
        call c,add_right
        dec a
        jr nz,multiply_bit
        jp next

; Divides DE:HL by "right", both unsigned. The remainder is in DE:HL and the quotient in "work".
divide_unsigned:
        call begin_work
        ld bc,(right+1)
        ld a,(right+3)
        or b
        or c
        ld a,32
        jr z,divide_by_byte
divide_bit:
        call shift_work
        adc hl,hl
        rl e
        rl d
        call subtract_right
        jr c,divide_undo
        push hl
        ld hl,work
        inc (hl)
        pop hl
        jr divide_on
divide_undo:
        call add_right
divide_on:
        dec a
        jr nz,divide_bit
        ret

; The usual case, for dice and digits, is several times faster byte by byte.
divide_by_byte:
        ld a,(right)
        ld c,a
        ld hl,work+3
        ld e,4
        xor a
divide_byte:
        ld d,(hl)
        ld b,8
divide_small_bit:
        sla d
        rla
        jr c,take_divisor
        cp c
        jr c,small_bit_done
take_divisor:
        sub c
        inc d
small_bit_done:
        djnz divide_small_bit
        ld (hl),d
        dec hl
        dec e
        jr nz,divide_byte
        ld l,a
        ld h,e
        ld d,e
        ret

; Divides the sizes of the operands. Bit 7 of B is the remainder's sign, and of C the quotient's.
divide_sizes:
        ld a,(right+3)
        xor d
        ld c,a
        ld b,d
        push bc
        push de
        push hl
        ld hl,(right)
        ld de,(right+2)
        call test_value
        jr z,divided_by_zero
        call absolute
        call set_right
        pop hl
        pop de
        call absolute
        call divide_unsigned
        pop bc
        ret

divided_by_zero:
        ld hl,H_DIVIDED_BY_ZERO
        jp restart_at

op_divide:
        call operands
        call divide_sizes
        ld hl,(work)
        ld de,(work+2)
        ld b,c
give_sign:
        bit 7,b
        call nz,negate
        jp next

op_remainder:
        call operands
        call divide_sizes
        jr give_sign
