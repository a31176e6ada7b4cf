// The codecs that miniaudio provides.
#include "assets/sound/format.h"

#include <miniaudio.h>

static ma_result read_bytes(ma_decoder *decoder, void *into, size_t size, size_t *done) {
    *done = tr_sound_bytes_read(decoder->pUserData, into, size);
    return *done ? MA_SUCCESS : MA_AT_END;
}

static ma_result seek_bytes(ma_decoder *decoder, ma_int64 offset, ma_seek_origin origin) {
    int whence = origin == ma_seek_origin_start ? SEEK_SET : origin == ma_seek_origin_current ? SEEK_CUR : SEEK_END;
    return tr_sound_bytes_seek(decoder->pUserData, offset, whence) ? MA_SUCCESS : MA_BAD_SEEK;
}

static void *open_as(ma_encoding_format encoding, TrSoundBytes *bytes, TrSoundShape *shape) {
    ma_decoder_config config = ma_decoder_config_init(ma_format_f32, 0, 0);
    config.encodingFormat = encoding;
    ma_decoder *decoder = tr_alloc(sizeof *decoder);
    if (ma_decoder_init(read_bytes, seek_bytes, bytes, &config, decoder) != MA_SUCCESS) {
        free(decoder);
        return NULL;
    }
    ma_uint64 frames = 0;
    // Counting an MP3's frames reads all of it.
    if (encoding != ma_encoding_format_mp3) {
        (void)ma_decoder_get_length_in_pcm_frames(decoder, &frames);
    }
    *shape = (TrSoundShape){decoder->outputSampleRate, decoder->outputChannels, frames};
    return decoder;
}

static void *open_wav(const TrSoundFile *file, TrSoundBytes *bytes, TrSoundShape *shape) {
    (void)file;
    return open_as(ma_encoding_format_wav, bytes, shape);
}

static void *open_flac(const TrSoundFile *file, TrSoundBytes *bytes, TrSoundShape *shape) {
    (void)file;
    return open_as(ma_encoding_format_flac, bytes, shape);
}

static void *open_mp3(const TrSoundFile *file, TrSoundBytes *bytes, TrSoundShape *shape) {
    (void)file;
    return open_as(ma_encoding_format_mp3, bytes, shape);
}

static size_t read_frames(void *decoder, float *samples, size_t frames) {
    ma_uint64 done = 0;
    (void)ma_decoder_read_pcm_frames(decoder, samples, frames, &done);
    return (size_t)done;
}

static bool seek_frame(void *decoder, uint64_t frame) {
    return ma_decoder_seek_to_pcm_frame(decoder, frame) == MA_SUCCESS;
}

static void close_decoder(void *decoder) {
    (void)ma_decoder_uninit(decoder);
    free(decoder);
}

const TrSoundCodec tr_wav_codec = {open_wav, read_frames, seek_frame, close_decoder};
const TrSoundCodec tr_flac_codec = {open_flac, read_frames, seek_frame, close_decoder};
const TrSoundCodec tr_mp3_block_codec = {open_mp3, read_frames, seek_frame, close_decoder};
