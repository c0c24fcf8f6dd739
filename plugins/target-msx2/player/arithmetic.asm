; Signed 32-bit arithmetic. The checks keep values within a thousand million, so no difference overflows.

op_push:
        push de
        push hl
        jp next

; Moves the value to "right", and pops the left operand into DE:HL.
operands:
        call set_right
        pop bc
        pop hl
        pop de
        push bc
        ret

set_right:
        ld (right),hl
        ld (right+2),de
        ret

; Z if the value is zero.
test_value:
        ld a,h
        or l
        or d
        or e
        ret

add_right:
        ld bc,(right)
        add hl,bc
        ex de,hl
        ld bc,(right+2)
        adc hl,bc
        ex de,hl
        ret

; Carry is the borrow.
subtract_right:
        ld bc,(right)
        or a
        sbc hl,bc
        ex de,hl
        ld bc,(right+2)
        sbc hl,bc
        ex de,hl
        ret

absolute:
        bit 7,d
        ret z
negate: xor a
        sub l
        ld l,a
        ld a,0
        sbc a,h
        ld h,a
        ld a,0
        sbc a,e
        ld e,a
        ld a,0
        sbc a,d
        ld d,a
        ret

op_add: call operands
add_and_go:
        call add_right
        jp next

op_subtract:
        call operands
        call subtract_right
        jp next

; Most conditions compare with a small constant, and this does it in one op.
op_is:  ld a,(iy+0)
        inc iy
        xor l
        or h
        or d
        or e
        jr true_if_zero

op_equal:
        call operands
        call subtract_right
op_not: call test_value
true_if_zero:
        ld a,0
        jp nz,value_from_a
        inc a
        jp value_from_a

op_greater:
        call operands
        call subtract_right
        call negate
        jr true_if_negative

op_less:
        call operands
        call subtract_right
true_if_negative:
        ld a,d
        rlca
        and 1
        jp value_from_a

op_min: call operands
        call subtract_right
        bit 7,d
        jr nz,add_and_go
take_right:
        ld hl,(right)
        ld de,(right+2)
        jp next

op_max: call operands
        call subtract_right
        bit 7,d
        jr z,add_and_go
        jr take_right
