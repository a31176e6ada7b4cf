#include "assets/image.h"

#include "assets/byte_order.h"
#include "assets/image/formats.h"
#include "base/memory.h"

#include <stb_image.h>
#include <string.h>
#include <troupe/maths.h>
#include <webp/decode.h>

enum { ALPHA = 3, CHANNELS = 4 };

static const char CUT_SHORT[] = "the image is cut short";

// stb takes the end of a BMP, TGA or Radiance file for more zeros, so it reads through this, which notices.
typedef struct Reader {
    const uint8_t *bytes;
    size_t size, at;
    const char *lookahead; // stb's own buffer, which it fills with more than it needs
    bool ran_out;
} Reader;

static int read_bytes(void *user, char *into, int wanted) {
    Reader *reader = user;
    reader->lookahead = reader->lookahead ? reader->lookahead : into;
    size_t left = reader->size - reader->at;
    size_t count = left < (size_t)wanted ? left : (size_t)wanted;
    reader->ran_out |= count < (size_t)wanted && (count == 0 || into != reader->lookahead);
    if (count == 0 && wanted > 0) {
        *into = 1; // older versions never end a run of zeros in a Radiance file
        return 1;
    }
    memcpy(into, reader->bytes + reader->at, count);
    reader->at += count;
    return (int)count;
}

static void skip_bytes(void *user, int count) {
    Reader *reader = user;
    reader->at = (size_t)count < reader->size - reader->at ? reader->at + (size_t)count : reader->size;
}

static int is_at_end(void *user) {
    const Reader *reader = user;
    return reader->at == reader->size;
}

static const stbi_io_callbacks READER = {read_bytes, skip_bytes, is_at_end};

// Read before decoding, since a small file can claim gigabytes of pixels.
static bool read_size(TrImageFormat format, const uint8_t *bytes, size_t size, TrImageData *image) {
    // stb will not tell the size of a PNG that it finds too large.
    if (format == TR_IMAGE_PNG && size >= 24 && memcmp(bytes + 12, "IHDR", 4) == 0) {
        image->width = tr_big_endian(bytes + 16, 4);
        image->height = tr_big_endian(bytes + 20, 4);
        return true;
    }
    int width = 0;
    int height = 0;
    bool known = format == TR_IMAGE_WEBP ? WebPGetInfo(bytes, size, &width, &height)
                                         : stbi_info_from_memory(bytes, (int)size, &width, &height, NULL);
    image->width = (uint32_t)width;
    // A BMP file whose top row comes first has a negative height.
    image->height = (uint32_t)llabs(height);
    return known && width != 0 && height != 0;
}

static const char *decode_webp(const uint8_t *bytes, size_t size, TrImageData *image) {
    WebPDecoderConfig config;
    WebPInitDecoderConfig(&config);
    image->pixels = tr_alloc_zeroed((size_t)image->width * image->height, CHANNELS);
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = (WebPRGBABuffer){.rgba = image->pixels,
                                            .stride = (int)image->width * CHANNELS,
                                            .size = (size_t)image->width * image->height * CHANNELS};
    switch (WebPDecode(bytes, size, &config)) {
    case VP8_STATUS_OK:
        return NULL;
    case VP8_STATUS_NOT_ENOUGH_DATA:
        return CUT_SHORT;
    default:
        return config.input.has_animation ? "the WebP file is an animation: save one frame of it"
                                          : "the WebP file is damaged or cut short";
    }
}

static uint8_t as_srgb(float linear) {
    float encoded = linear <= 0.0031308F ? 12.92F * linear : 1.055F * powf(linear, 1 / 2.4F) - 0.055F;
    return (uint8_t)(linear >= 1 ? 255 : encoded * 255 + 0.5F);
}

static uint8_t *pixels_of_radiance(const float *radiance, size_t count) {
    uint8_t *pixels = tr_alloc_zeroed(count, CHANNELS);
    for (size_t at = 0; at < count; at++) {
        for (size_t channel = 0; channel < CHANNELS; channel++) {
            pixels[at * CHANNELS + channel] = channel == ALPHA ? 255 : as_srgb(radiance[at * 3 + channel]);
        }
    }
    return pixels;
}

// Programs write 32-bit TGA files whose fourth byte is only padding.
static void show_if_all_clear(uint8_t *pixels, size_t count) {
    for (size_t at = 0; at < count; at++) {
        if (pixels[at * CHANNELS + ALPHA] != 0) {
            return;
        }
    }
    for (size_t at = 0; at < count; at++) {
        pixels[at * CHANNELS + ALPHA] = 255;
    }
}

static bool decode_with_stb(TrImageFormat format, Reader *reader, TrImageData *image) {
    int width = 0;
    int height = 0;
    size_t count = (size_t)image->width * image->height;
    if (format == TR_IMAGE_PNG || format == TR_IMAGE_JPEG) {
        image->pixels = stbi_load_from_memory(reader->bytes, (int)reader->size, &width, &height, NULL, CHANNELS);
    } else if (format == TR_IMAGE_RADIANCE) {
        image->radiance = stbi_loadf_from_callbacks(&READER, reader, &width, &height, NULL, STBI_rgb);
    } else {
        image->pixels = stbi_load_from_callbacks(&READER, reader, &width, &height, NULL, CHANNELS);
    }
    if (reader->ran_out || (uint32_t)width != image->width || (uint32_t)height != image->height) {
        return false;
    }
    if (image->radiance) {
        image->pixels = pixels_of_radiance(image->radiance, count);
    } else if (image->pixels && format == TR_IMAGE_TGA && (reader->bytes[TR_TGA_DESCRIPTOR] & 0x0F) == 0) {
        show_if_all_clear(image->pixels, count);
    }
    return image->pixels != NULL;
}

static bool decode(const uint8_t *bytes, size_t size, TrImageData *image, TrString *cause) {
    TrImageFormat format = tr_image_format(bytes, size);
    const char *fault = tr_image_fault(format, bytes, size);
    Reader reader = {.bytes = bytes, .size = size};
    if (fault) {
        tr_string_set(cause, fault);
    } else if (!read_size(format, bytes, size, image)) {
        tr_string_set(cause, "the image's header is cut short, damaged, or of a kind that is not supported");
    } else if (image->width > TR_IMAGE_SIDE_LIMIT || image->height > TR_IMAGE_SIDE_LIMIT) {
        tr_string_format(cause, "the image is %lu by %lu pixels, and the limit is %d each way",
                         (unsigned long)image->width, (unsigned long)image->height, TR_IMAGE_SIDE_LIMIT);
    } else if (format == TR_IMAGE_WEBP) {
        fault = decode_webp(bytes, size, image);
        if (!fault) {
            return true;
        }
        tr_string_set(cause, fault);
    } else if (decode_with_stb(format, &reader, image)) {
        return true;
    } else if (reader.ran_out) {
        tr_string_set(cause, CUT_SHORT);
    } else {
        tr_string_format(cause, "the image is damaged, or of a kind that is not supported: %s",
                         tr_str(stbi_failure_reason()));
    }
    return false;
}

TrImageData *tr_image_decode(const uint8_t *bytes, size_t size, TrString *cause) {
    TrImageData *image = tr_alloc_zeroed(1, sizeof *image);
    if (!decode(bytes, size, image, cause)) {
        tr_image_release(image);
        return NULL;
    }
    return image;
}

// stb allocates with malloc.
void tr_image_release(TrImageData *image) {
    if (image) {
        free(image->pixels);
        free(image->radiance);
        free(image);
    }
}
