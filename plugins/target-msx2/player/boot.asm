; The cartridge's header, start-up and frame interrupt.

BIOS_ENABLE_SLOT equ 0x0024
BIOS_REGION      equ 0x002B
BIOS_SET_MODE    equ 0x005F
BIOS_READ_SLOTS  equ 0x0138
BIOS_KEY_CLICK   equ 0xF3DB
BIOS_EXPANDED    equ 0xFCC1
BIOS_FRAME_HOOK  equ 0xFD9F

        org 0x4000
        db 0x41,0x42            ; "AB"
        dw boot
        dw 0,0,0,0,0,0

boot:   di
        ld sp,STACK_TOP
        ld hl,STATE
        ld bc,ram_end-STATE
        call zero_bytes
        ld (BIOS_KEY_CLICK),a
        call enable_page_2
        ld a,1
        ld (WINDOW_6000),a
        ld a,5
        call BIOS_SET_MODE
        call start_video

        di
        ld a,0xC3               ; jp
        ld (BIOS_FRAME_HOOK),a
        ld hl,interrupt
        ld (BIOS_FRAME_HOOK+1),hl
        ei
        ld hl,H_START
        jp restart_at

; The BIOS gives a cartridge only 4000h-7FFFh. This puts the same slot at 8000h.
enable_page_2:
        call BIOS_READ_SLOTS
        rrca
        rrca
        and 3
        ld c,a
        ld b,0
        ld hl,BIOS_EXPANDED
        add hl,bc
        ld a,(hl)
        and 0x80
        or c
        ld c,a
        inc hl                  ; on to this slot's sub-slot register
        inc hl
        inc hl
        inc hl
        ld a,(hl)
        and 0x0C
        or c
        ld h,0x80
        jp BIOS_ENABLE_SLOT

; Runs once a frame. The BIOS has saved every register but A, which holds the VDP's status.
interrupt:
        push af
        ld a,(frame_time)
        ld e,a
        ld d,0
        ld hl,(clock)
        add hl,de
        ld (clock),hl
        call poll_input
        call play_frame
        pop af
        ret

; Clears BC bytes at HL, and leaves A zero.
zero_bytes:
        ld a,b
        or c
        ret z
        ld (hl),0
        inc hl
        dec bc
        jr zero_bytes
