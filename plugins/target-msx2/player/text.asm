; Builds text in the buffer. A text is glyph codes that end in 0.

; Appends A.
emit:   push hl
        ld hl,(text_end)
        ld (hl),a
        ld a,h
        cp text_limit/256
        jr z,emit_done
        inc hl
        ld (text_end),hl
emit_done:
        pop hl
        ret

op_text:
        call fetch_byte
        or a
        jp z,next
        call expand
        jr op_text

; A code above the last glyph stands for a pair of codes.
expand: ld c,a
        ld a,(H_LAST_GLYPH)
        sub c
        ld b,a
        ld a,c
        jr nc,emit
        ld a,b
        cpl
        ld c,a
        ld b,0
        ld hl,(H_PAIRS)
        add hl,bc
        add hl,bc
        ld a,(hl)
        inc hl
        push hl
        call expand
        pop hl
        ld a,(hl)
        jr expand

op_number:
        ld a,GLYPH_MINUS
        bit 7,d
        call nz,emit
        call absolute
        ld bc,10
        ld (right),bc
        ld c,0
        ld (right+2),bc
        call emit_digits
        jp next

emit_digits:
        call divide_unsigned
        push hl
        ld hl,(work)
        ld de,(work+2)
        call test_value
        call nz,emit_digits
        pop hl
        ld a,l
        add a,GLYPH_ZERO
        jr emit

op_load_text:
        call fetch_address
        call emit_text
        jp next

emit_text:
        ld a,(hl)
        or a
        ret z
        call emit
        inc hl
        jr emit_text

; Remembers where the text that follows will start.
op_mark:
        ld hl,(text_end)
        push hl
        jp next

end_text:
        push hl
        ld hl,(text_end)
        ld (hl),0
        pop hl
        ret

op_store_text:
        call fetch_address
        ex de,hl
        call fetch_byte
        ld b,a
        pop hl
        call take_text
        jp next

; Takes the text from HL on out of the buffer, and copies at most B glyphs of it to DE.
take_text:
        call end_text
        ld (text_end),hl
copy_text:
        ld a,(hl)
        ld (de),a
        or a
        ret z
        inc hl
        inc de
        djnz copy_text
        xor a
        ld (de),a
        ret

; Takes two marked texts out of the buffer, and compares them. The first ends in its own 0.
op_same_text:
        call end_text
        pop de
        pop hl
        ld (text_end),hl
compare_glyph:
        ld a,(de)
        cp (hl)
        jp nz,true_if_zero
        or a
        jp z,true_if_zero
        inc hl
        inc de
        jr compare_glyph

op_end_text:
        xor a
        call emit
        jp next

; Changes the case of the marked text. The table has each letter's capital and small form, and 0 for the rest.
op_filter:
        call end_text
        call fetch_byte
        pop de
        ld c,a
filter_glyph:
        ld a,(de)
        or a
        jp z,next
        push bc
        ld l,a
        ld h,0
        add hl,hl
        ld a,c
        ld bc,(H_CASES)
        add hl,bc
        pop bc
        cp FILTER_LOWER
        jr nz,filter_look
        inc hl
filter_look:
        ld a,(hl)
        or a
        jr z,filter_on
        ld (de),a
        ld a,c
        cp FILTER_CAP
        jp z,next
filter_on:
        inc de
        jr filter_glyph

; Looks up which plural form the value takes: by its size below 100, and else by 100 and its last two digits.
op_form:
        call absolute
        ld bc,100
        ld (right),bc
        ld c,0
        ld (right+2),bc
        call divide_unsigned
        push hl
        ld hl,(work)
        ld de,(work+2)
        call test_value
        pop hl
        ld bc,100
        jr z,read_form
        add hl,bc
read_form:
        push iy
        pop de
        add hl,de
        add iy,bc
        add iy,bc
        ld a,(hl)
        jp value_from_a
