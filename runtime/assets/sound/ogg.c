// Ogg Vorbis through vorbisfile, and Opus through opusfile. Of a chain of sounds, the first is played.
#include "assets/sound/format.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <opusfile.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

enum { OPUS_RATE = 48000, LENGTH_SLACK = 24000 };

static size_t read_for_vorbis(void *into, size_t size, size_t count, void *bytes) {
    return tr_sound_bytes_read(bytes, into, size * count) / size;
}

static int read_for_opus(void *bytes, unsigned char *into, int size) {
    return (int)tr_sound_bytes_read(bytes, into, (size_t)size);
}

static int seek_for_vorbis(void *bytes, ogg_int64_t offset, int whence) {
    return tr_sound_bytes_seek(bytes, offset, whence) ? 0 : -1;
}

static int seek_for_opus(void *bytes, opus_int64 offset, int whence) {
    return tr_sound_bytes_seek(bytes, offset, whence) ? 0 : -1;
}

static long tell_for_vorbis(void *bytes) {
    return (long)((const TrSoundBytes *)bytes)->at;
}

static opus_int64 tell_for_opus(void *bytes) {
    return (opus_int64)((const TrSoundBytes *)bytes)->at;
}

static void *open_vorbis(const TrSoundFile *file, TrSoundBytes *bytes, TrSoundShape *shape) {
    (void)file;
    OggVorbis_File *vorbis = tr_alloc(sizeof *vorbis);
    ov_callbacks callbacks = {read_for_vorbis, seek_for_vorbis, NULL, tell_for_vorbis};
    if (ov_open_callbacks(bytes, vorbis, NULL, 0, callbacks) != 0) {
        free(vorbis);
        return NULL;
    }
    const vorbis_info *info = ov_info(vorbis, 0);
    ogg_int64_t frames = ov_pcm_total(vorbis, 0);
    *shape = (TrSoundShape){(uint32_t)info->rate, (uint32_t)info->channels, frames > 0 ? (uint64_t)frames : 0};
    return vorbis;
}

static size_t read_vorbis(void *vorbis, float *samples, size_t frames) {
    float **planes = NULL;
    int link = 0;
    long count = OV_HOLE;
    while (count == OV_HOLE) {
        count = ov_read_float(vorbis, &planes, (int)frames, &link);
    }
    if (count <= 0 || link != 0) {
        return 0;
    }
    int channels = ov_info(vorbis, 0)->channels;
    for (long i = 0; i < count; i++) {
        for (int channel = 0; channel < channels; channel++) {
            *samples++ = planes[channel][i];
        }
    }
    return (size_t)count;
}

static bool seek_vorbis(void *vorbis, uint64_t frame) {
    return ov_pcm_seek(vorbis, (ogg_int64_t)frame) == 0;
}

static void close_vorbis(void *vorbis) {
    (void)ov_clear(vorbis);
    free(vorbis);
}

static void *open_opus(const TrSoundFile *file, TrSoundBytes *bytes, TrSoundShape *shape) {
    (void)file;
    OpusFileCallbacks callbacks = {read_for_opus, seek_for_opus, tell_for_opus, NULL};
    OggOpusFile *opus = op_open_callbacks(bytes, &callbacks, NULL, 0, NULL);
    if (opus) {
        ogg_int64_t frames = op_pcm_total(opus, 0);
        *shape = (TrSoundShape){OPUS_RATE, (uint32_t)op_channel_count(opus, 0), frames > 0 ? (uint64_t)frames : 0};
    }
    return opus;
}

static size_t read_opus(void *opus, float *samples, size_t frames) {
    int link = 0;
    int count = OP_HOLE;
    while (count == OP_HOLE) {
        count = op_read_float(opus, samples, (int)frames * op_channel_count(opus, 0), &link);
    }
    return count > 0 && link == 0 ? (size_t)count : 0;
}

static bool seek_opus(void *opus, uint64_t frame) {
    return op_pcm_seek(opus, (ogg_int64_t)frame) == 0;
}

static void close_opus(void *opus) {
    op_free(opus);
}

static const TrSoundCodec VORBIS = {open_vorbis, read_vorbis, seek_vorbis, close_vorbis};
static const TrSoundCodec OPUS = {open_opus, read_opus, seek_opus, close_opus};

// False at the end of the file, and at any byte that is not in a page with a right checksum.
static bool next_page(ogg_sync_state *sync, TrSoundBytes *bytes, ogg_page *page) {
    enum { PIECE = 1 << 16 };
    for (;;) {
        long size = ogg_sync_pageseek(sync, page);
        if (size != 0) {
            return size > 0;
        }
        char *room = ogg_sync_buffer(sync, PIECE);
        size_t count = room ? tr_sound_bytes_read(bytes, room, PIECE) : 0;
        if (count == 0) {
            return false;
        }
        (void)ogg_sync_wrote(sync, (long)count);
    }
}

static const TrSoundCodec *codec_of(const ogg_page *first) {
    if (!ogg_page_bos(first) || first->body_len < 8) {
        return NULL;
    }
    return memcmp(first->body, "\1vorbis", 7) == 0 ? &VORBIS : memcmp(first->body, "OpusHead", 8) == 0 ? &OPUS : NULL;
}

// It ends the file at the sound's last page, which leaves out any tag after that.
bool tr_ogg_inspect(TrSoundFile *file, FILE *stream, TrString *cause) {
    TrSoundBytes bytes = {.file = stream, .begin = file->begin, .end = file->end};
    ogg_sync_state sync;
    (void)ogg_sync_init(&sync);
    int serial = 0;
    bool ended = false;
    file->end = file->begin;
    for (ogg_page page; !ended && next_page(&sync, &bytes, &page);) {
        if (!file->codec) {
            file->codec = codec_of(&page);
            serial = ogg_page_serialno(&page);
        }
        file->end += (size_t)(page.header_len + page.body_len);
        ended = ogg_page_serialno(&page) == serial && ogg_page_eos(&page);
    }
    (void)ogg_sync_clear(&sync);
    if (!ended) {
        return tr_sound_refuse_broken(cause);
    }
    if (!file->codec) {
        tr_string_set(cause, "it is an Ogg file that holds neither Vorbis nor Opus");
    }
    file->slack = LENGTH_SLACK;
    return file->codec != NULL;
}
