; The V9938 in SCREEN 5. Page 0 is shown, and page 1 keeps the bare background.
; A rectangle is D (x), E (y), B (width) and C (height), with x and width in bytes of two pixels.

VDP_DATA    equ 0x98
VDP_CONTROL equ 0x99
VDP_PALETTE equ 0x9A
VDP_INDIRECT equ 0x9B

FILL_BYTES  equ 0xC0            ; HMMV
COPY_BYTES  equ 0xD0            ; HMMM

start_video:
        ld a,(BIOS_REGION)
        rlca
        and 1                   ; 1 at 50 Hz
        ld b,a
        add a,5
        ld (frame_time),a
        ld a,b
        add a,a
        or 0x80                 ; 212 lines
        ld c,9
        call set_register
        ld a,0x2A               ; no sprites, and slot 0 is a colour
        ld c,8
        call set_register
        xor a                   ; the border is slot 0
        ld c,7
        call set_register
display_off:
        ld a,0x20
        jr set_display
display_on:
        ld a,0x60
set_display:
        ld c,1
; Writes A to register C.
set_register:
        di
        out (VDP_CONTROL),a
        ld a,c
        or 0x80
        ei                      ; takes effect after the next instruction
        out (VDP_CONTROL),a
        ret

; Starts writing at x D and y E of page 0.
seek_screen:
        xor a
; The same, on the page in A.
seek_page:
        rlc e
        rla
        rrc e
        di
        out (VDP_CONTROL),a
        ld a,0x8E
        out (VDP_CONTROL),a
; The same, in the half of the page that was last written to.
seek_near:
        ld a,e
        rrca
        and 0x80
        or d
        di
        out (VDP_CONTROL),a
        ld a,e
        rrca
        and 0x3F
        or 0x40
        ei
        out (VDP_CONTROL),a
        ret

; Fills a rectangle with slot A.
fill:   call start_fill
        jr wait_for_command

start_fill:
        ld l,a
        add a,a
        add a,a
        add a,a
        add a,a
        or l
        ld (blit+12),a
        ld a,FILL_BYTES
        jr start_command

; Puts a rectangle of the background back.
restore:
        ld a,COPY_BYTES
        call start_command
        jr wait_for_command

; Starts command A on a rectangle, once the one before has ended. Keeps BC and DE.
start_command:
        ld (blit+14),a
        call wait_for_command
        push bc
        ld h,0
        ld l,d
        add hl,hl
        ld (blit),hl
        ld (blit+4),hl
        ld l,b
        add hl,hl
        ld (blit+8),hl
        ld h,1
        ld l,e
        ld (blit+2),hl
        ld h,0
        ld (blit+6),hl
        ld l,c
        ld (blit+10),hl
        ld a,32
        ld c,17
        call set_register
        ld hl,blit
        ld bc,15*256+VDP_INDIRECT
        otir
        pop bc
        ret

wait_for_command:
        push bc
read_status:
        di
        ld a,2
        out (VDP_CONTROL),a
        ld a,0x8F
        out (VDP_CONTROL),a
        in a,(VDP_CONTROL)
        ld b,a
        xor a                   ; the BIOS expects status register 0
        ld c,15
        call set_register
        rr b
        jr c,read_status
        pop bc
        ret

send_palette:
        xor a
        ld c,16
        call set_register
        ld hl,palette
        ld bc,32*256+VDP_PALETTE
        otir
        ret

op_fill:
        call fetch_address
        ex de,hl
        call fetch_word
        call fetch_byte
        call fill
        jp next
