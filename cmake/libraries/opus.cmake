# Only what decoding needs.
troupe_static_(FILES celt/*.c silk/*.c src/*.c
    EXCEPT "demo|compare|encode|src/analysis|mlp|repacketizer|projection|mapping_matrix|silk/(enc_API|NSQ|VAD|VQ|control)"
    HEADERS include PRIVATE celt silk silk/float DEFINE OPUS_BUILD VAR_ARRAYS HAVE_LRINTF)
