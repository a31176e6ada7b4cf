#include "draco_mesh.h"

#include <cmath>
#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <exception>

struct TrDracoMesh {
    draco::Mesh mesh;
};

static draco::DecoderBuffer buffer_of(const uint8_t *bytes, size_t size) {
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char *>(bytes), size);
    return buffer;
}

// Draco takes memory for whatever counts the data begins with, and has no limit of its own.
bool tr_draco_claim(const uint8_t *bytes, size_t size, TrDracoSize *claimed) try {
    draco::DecoderBuffer buffer = buffer_of(bytes, size);
    draco::DracoHeader header;
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok() ||
        header.encoder_type != draco::TRIANGULAR_MESH) {
        return false;
    }
    uint16_t version = DRACO_BITSTREAM_VERSION(header.version_major, header.version_minor);
    buffer.set_bitstream_version(version);
    draco::GeometryMetadata metadata;
    if (version < DRACO_BITSTREAM_VERSION(2, 0) ||
        ((header.flags & METADATA_FLAG_MASK) && !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata))) {
        return false;
    }
    bool early = version < DRACO_BITSTREAM_VERSION(2, 2);
    if (header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING) {
        return early ? buffer.Decode(&claimed->triangles) && buffer.Decode(&claimed->vertices)
                     : draco::DecodeVarint(&claimed->triangles, &buffer) &&
                           draco::DecodeVarint(&claimed->vertices, &buffer);
    }
    uint8_t traversal;
    uint32_t added;
    return buffer.Decode(&traversal) && (!early || draco::DecodeVarint(&added, &buffer)) &&
           draco::DecodeVarint(&claimed->vertices, &buffer) && draco::DecodeVarint(&claimed->triangles, &buffer);
} catch (const std::exception &) {
    return false;
}

TrDracoMesh *tr_draco_decode(const uint8_t *bytes, size_t size, TrDracoSize *found) try {
    draco::DecoderBuffer buffer = buffer_of(bytes, size);
    std::unique_ptr<TrDracoMesh> decoded(new TrDracoMesh);
    if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &decoded->mesh).ok()) {
        return nullptr;
    }
    *found = {decoded->mesh.num_points(), decoded->mesh.num_faces()};
    return decoded.release();
} catch (const std::exception &) {
    return nullptr;
}

void tr_draco_read_indices(const TrDracoMesh *mesh, float *indices) {
    for (draco::FaceIndex i(0); i < mesh->mesh.num_faces(); ++i) {
        for (draco::PointIndex corner : mesh->mesh.face(i)) {
            *indices++ = static_cast<float>(corner.value());
        }
    }
}

bool tr_draco_read_attribute(TrDracoMesh *mesh, uint32_t id, bool normalized, uint32_t width, float *values) {
    int32_t place = mesh->mesh.GetAttributeIdByUniqueId(id);
    draco::PointAttribute *attribute = place < 0 ? nullptr : mesh->mesh.attribute(place);
    if (!attribute || !attribute->buffer() ||
        (!attribute->is_mapping_identity() && attribute->indices_map_size() < mesh->mesh.num_points())) {
        return false;
    }
    attribute->set_normalized(normalized);
    for (draco::PointIndex i(0); i < mesh->mesh.num_points(); ++i, values += width) {
        draco::AttributeValueIndex at = attribute->mapped_index(i);
        if (at.value() >= attribute->size() || !attribute->ConvertValue(at, static_cast<int8_t>(width), values)) {
            return false;
        }
        for (uint32_t k = 0; k < width; k++) {
            if (!std::isfinite(values[k])) {
                return false;
            }
        }
    }
    return true;
}

void tr_draco_release(TrDracoMesh *mesh) {
    delete mesh;
}
