#include "systems/model/clip_files.h"

#include "systems/assets/assets.h"
#include "systems/model/model.h"
#include "world/object.h"

#include <string.h>

typedef struct NodeName {
    const char *text;
    uint32_t node;
} NodeName;

static int compare_names(const void *left, const void *right) {
    const NodeName *a = left, *b = right;
    int order = strcmp(a->text, b->text);
    return order ? order : (a->node > b->node) - (a->node < b->node);
}

// Hips, of mixamorig1:Hips.
static const char *without_namespace(const char *name) {
    const char *colon = strrchr(name, ':');
    return colon ? colon + 1 : name;
}

// Of the nodes that have one and have no match yet, in order. A NULL text ends them.
static NodeName *sort_names(const TrModelData *model, const int32_t *matches, bool bare) {
    NodeName *sorted = tr_alloc_zeroed(model->node_count + 1, sizeof *sorted);
    size_t count = 0;
    for (uint32_t i = 0; i < model->node_count; i++) {
        const char *name = bare ? without_namespace(model->nodes[i].name) : model->nodes[i].name;
        if (*name && matches[i] == TR_MODEL_NONE) {
            sorted[count++] = (NodeName){name, i};
        }
    }
    qsort(sorted, count, sizeof *sorted, compare_names);
    return sorted;
}

static int32_t *no_matches(const TrModelData *model) {
    int32_t *matches = tr_alloc_zeroed(model->node_count + 1, sizeof *matches);
    for (uint32_t i = 0; i < model->node_count; i++) {
        matches[i] = TR_MODEL_NONE;
    }
    return matches;
}

// By whole names, and then what is left without namespaces. Nodes that share a name are matched in order.
static int32_t *match_nodes(const TrModelData *model, const TrModelData *file) {
    int32_t *matches = no_matches(file), *taken = no_matches(model);
    for (int pass = 0; pass < 2; pass++) {
        NodeName *ours = sort_names(model, taken, pass == 1), *theirs = sort_names(file, matches, pass == 1);
        for (size_t a = 0, b = 0; ours[a].text && theirs[b].text;) {
            int order = strcmp(ours[a].text, theirs[b].text);
            if (order == 0) {
                matches[theirs[b].node] = (int32_t)ours[a].node;
                taken[ours[a].node] = (int32_t)theirs[b].node;
            }
            a += order <= 0;
            b += order >= 0;
        }
        free(ours);
        free(theirs);
    }
    free(taken);
    return matches;
}

// By their targets' names. NULL, which is by their order, if no name matches.
static int32_t *match_weights(const TrModelData *model, const TrModelNode *ours, const TrModelData *file,
                              const TrModelMorphTrack *track) {
    const TrModelNode *theirs = &file->nodes[track->node];
    int32_t *places = tr_alloc_zeroed(track->width, sizeof *places);
    bool any = false;
    for (uint32_t i = 0; i < track->width; i++) {
        places[i] = TR_MODEL_NONE;
        for (uint32_t k = 0; i < theirs->weight_count && k < ours->weight_count && places[i] == TR_MODEL_NONE; k++) {
            if (strcmp(file->weights[theirs->first_weight + i].name, model->weights[ours->first_weight + k].name) ==
                0) {
                places[i] = (int32_t)k;
                any = true;
            }
        }
    }
    if (!any) {
        free(places);
    }
    return any ? places : NULL;
}

static TrModelClip fit_clip(const TrModelData *model, const TrModelData *file, const int32_t *nodes,
                            const TrModelClip *source) {
    TrModelClip clip = *source;
    clip.tracks = tr_alloc_zeroed(source->track_count + 1, sizeof *clip.tracks);
    clip.morph_tracks = tr_alloc_zeroed(source->morph_track_count + 1, sizeof *clip.morph_tracks);
    clip.track_count = clip.morph_track_count = 0;
    for (uint32_t i = 0; i < source->track_count; i++) {
        int32_t node = nodes[source->tracks[i].node];
        if (node != TR_MODEL_NONE) {
            clip.tracks[clip.track_count] = source->tracks[i];
            clip.tracks[clip.track_count++].node = (uint32_t)node;
        }
    }
    for (uint32_t i = 0; i < source->morph_track_count; i++) {
        int32_t node = nodes[source->morph_tracks[i].node];
        if (node != TR_MODEL_NONE) {
            TrModelMorphTrack *track = &clip.morph_tracks[clip.morph_track_count++];
            *track = source->morph_tracks[i];
            track->places = match_weights(model, &model->nodes[node], file, track);
            track->node = (uint32_t)node;
        }
    }
    tr_model_sort_tracks(&clip);
    clip.borrowed = true;
    clip.fits_nothing =
        !clip.track_count && !clip.morph_track_count && (source->track_count || source->morph_track_count);
    return clip;
}

static void free_fitted(TrFittedFile *fitted) {
    for (TrModelClip *clip = fitted->clips; fitted->clips && clip < fitted->clips + fitted->clip_count; clip++) {
        for (uint32_t i = 0; i < clip->morph_track_count; i++) {
            free(clip->morph_tracks[i].places);
        }
        free(clip->tracks);
        free(clip->morph_tracks);
    }
    free(fitted->clips);
    free(fitted->nodes);
}

static TrFittedFile *entry_for(TrFittings *fittings, TrAsset model, TrAsset file) {
    while (fittings->count <= (size_t)model) {
        TR_PUSH(*fittings, (TrFittedFiles){0});
    }
    TrFittedFiles *files = &fittings->items[model];
    size_t at = 0;
    while (at < files->count && files->items[at].file != file) {
        at++;
    }
    if (at == files->count) {
        TR_PUSH(*files, (TrFittedFile){.file = file});
    }
    return &files->items[at];
}

static const TrModelClip *borrow(const TrEngine *engine, TrAsset model, TrAsset file, const TrModelClip *source) {
    const TrModelData *ours = tr_assets_model(engine, model), *theirs = tr_assets_model(engine, file);
    uint64_t model_serial = tr_assets_serial(engine, model), file_serial = tr_assets_serial(engine, file);
    TrFittedFile *fitted = entry_for(&tr_model_system_of(engine)->fittings, model, file);
    if (fitted->model_serial != model_serial || fitted->file_serial != file_serial) {
        free_fitted(fitted);
        *fitted = (TrFittedFile){file,
                                 model_serial,
                                 file_serial,
                                 match_nodes(ours, theirs),
                                 tr_alloc_zeroed(theirs->clip_count, sizeof *fitted->clips),
                                 theirs->clip_count};
    }
    TrModelClip *clip = &fitted->clips[source - theirs->clips];
    if (!clip->name) {
        *clip = fit_clip(ours, theirs, fitted->nodes, source);
    }
    return clip;
}

const char *tr_model_file_name(const TrModelData *model, int *length) {
    const char *slash = strrchr(model->path, '/'), *name = slash ? slash + 1 : model->path, *dot = strrchr(name, '.');
    *length = (int)(dot ? (size_t)(dot - name) : strlen(name));
    return name;
}

static const TrModelClip *own_clip(const TrModelData *model, const char *name) {
    for (uint32_t i = 0; i < model->clip_count; i++) {
        if (strcmp(model->clips[i].name, name) == 0) {
            return &model->clips[i];
        }
    }
    return NULL;
}

// The file's name alone is its first clip that has a length: exporters often put a lone pose before the real one.
static const TrModelClip *clip_by_file_name(const TrModelData *file, const char *name) {
    int length;
    const char *stem = tr_model_file_name(file, &length);
    if (!file->clip_count || strncmp(name, stem, (size_t)length) != 0) {
        return NULL;
    }
    if (name[length]) {
        return name[length] == '/' ? own_clip(file, name + length + 1) : NULL;
    }
    const TrModelClip *clip = own_clip(file, name);
    for (uint32_t i = 0; !clip && i < file->clip_count; i++) {
        clip = file->clips[i].duration > 0 ? &file->clips[i] : NULL;
    }
    return clip ? clip : file->clips;
}

const TrModelClip *tr_model_find_clip(const TrModelData *model, const TrModelComponent *component, const char *name) {
    if (!model || !*name) {
        return NULL;
    }
    const TrModelClip *clip = own_clip(model, name);
    size_t count = component ? component->clip_files.count : 0;
    // Every file's name comes before any name within one.
    for (size_t i = 0; !clip && i < 2 * count; i++) {
        const TrEngine *engine = tr_object_engine(tr_as(TrObject, component));
        TrAsset asset = component->clip_files.items[i % count];
        const TrModelData *file = tr_assets_model(engine, asset);
        clip = !file ? NULL : i < count ? clip_by_file_name(file, name) : own_clip(file, name);
        clip = clip && file != model ? borrow(engine, component->model, asset, clip) : clip;
    }
    return clip;
}

void tr_fittings_free(TrFittings *fittings) {
    for (size_t i = 0; i < fittings->count; i++) {
        for (size_t k = 0; k < fittings->items[i].count; k++) {
            free_fitted(&fittings->items[i].items[k]);
        }
        free(fittings->items[i].items);
    }
    free(fittings->items);
}
