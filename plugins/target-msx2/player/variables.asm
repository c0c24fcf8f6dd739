; Constants, and reading and writing RAM.

op_byte:
        call fetch_byte
value_from_a:
        ld l,a
        ld h,0
value_from_hl:
        ld de,0
        jp next

op_long:
        call fetch_address
        call fetch_word
        ld d,b
        ld e,c
        jp next

op_load_byte:
        call fetch_word
        ld a,(bc)
        jr value_from_a

op_load_word:
        call load_word
        jr value_from_hl

op_load_signed:
        call load_word
        ld a,h
        rla
        sbc a,a
        ld d,a
        ld e,a
        jp next

load_word:
        call fetch_address
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ret

op_store_byte:
        call fetch_word
        ld a,l
        ld (bc),a
        jp next

op_store_word:
        call fetch_word
        ld a,l
        ld (bc),a
        inc bc
        ld a,h
        ld (bc),a
        jp next

op_store_far:
        call fetch_address
        call fetch_far
        call write_far
        jp next

op_clear:
        call fetch_address
        call fetch_word
        call zero_bytes
        jp next

; Counts a visit. The count stops at its highest.
op_count:
        call fetch_address
        inc (hl)
        jp nz,next
        inc hl
        inc (hl)
        jp nz,next
        dec (hl)
        dec hl
        dec (hl)
        jp next

op_test_flag:
        call fetch_address
        call fetch_byte
        and (hl)
        jr value_from_a

op_set_flag:
        call fetch_address
        call fetch_byte
        or (hl)
        ld (hl),a
        jp next
