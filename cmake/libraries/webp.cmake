troupe_static_(FILES src/dec/*.c src/dsp/*.c src/utils/*.c EXCEPT "enc|cost|ssim|writer|mips|msa" HEADERS src PRIVATE .)
