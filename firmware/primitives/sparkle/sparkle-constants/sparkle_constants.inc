/* Sparkle's constants. Box j has constant j, and step i has constant i modulo 8. */
.set .Lconstant0, 0xB7E15162
.set .Lconstant1, 0xBF715880
.set .Lconstant2, 0x38B4DA56
.set .Lconstant3, 0x324E7738
.set .Lconstant4, 0xBB1185EB
.set .Lconstant5, 0x4F7C7B57
.set .Lconstant6, 0xCFBFA1C8
.set .Lconstant7, 0xC2B3293D

/* The constant of each step, for the most steps that Sparkle384 takes. */
.macro step_constants
    .irp index, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2
        .long .Lconstant\index
    .endr
.endm
