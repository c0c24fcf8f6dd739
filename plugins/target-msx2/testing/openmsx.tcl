# Captures the screen each time that the player waits, then presses the next of $steps: a row, a mask and a
# place for the timing marker. openmsx.ts sets the steps and the player's addresses.

set throttle off
set vram [open vram.bin wb]
set notes [open notes.txt w]
set index 0
set phase off
set pressed_at 0
set latency 0

proc finish {} {
    close $::vram
    close $::notes
    set ::phase off
    exit
}

proc waiting {} {
    lassign [lindex $::steps $::index] row mask place
    if {$::phase eq "drawing"} {
        puts -nonewline $::vram [debug read_block VRAM 0 27136]
        set note $::latency
        for {set slot 0} {$slot < 16} {incr slot} { lappend note [getcolor $slot] }
        puts $::notes $note
        if {$::index + 1 == [llength $::steps]} { return [finish] }
        # The key before must be seen to be up.
        set ::phase resting
        after time 0.03 { set ::phase ready }
    } elseif {$::phase eq "ready" && [peek $::marker] >= $place} {
        keymatrixdown $row $mask
        set ::pressed_at [machine_info time]
        set ::latency 0
        set ::phase held
    }
}

proc taken {} {
    lassign [lindex $::steps $::index] row mask
    keymatrixup $row $mask
    incr ::index
    set ::phase drawing
}

# The BIOS runs at some of the same addresses while it starts, so the others are set only once the cartridge runs.
debug set_bp $boot {[pc_in_slot 1]} {
    set ::phase drawing
    foreach loop $::loops { debug set_bp $loop {} waiting }
    debug set_bp $::press_taken {$::phase eq "held" && [reg A] != 0} taken
    debug set_bp $::draw_rows {} { set ::latency [expr {[machine_info time] - $::pressed_at}] }
}
after time [expr {20 + 3 * [llength $steps]}] finish
