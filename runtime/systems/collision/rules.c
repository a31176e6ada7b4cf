#include "systems/collision/rules.h"

#include "world/object.h"

void tr_collider_set_response_(TrColliderComponent *collider, TrChannel channel, TrResponse response) {
    if (!collider) {
        return;
    }
    if ((uint32_t)channel >= collider->actor->engine->game->channel_count) {
        tr_fail(collider, "%d is not a channel of this game", (int)channel);
        return;
    }
    if ((uint32_t)response > TR_RESPONSE_BLOCK) {
        tr_fail(collider, "%d is not a response: use ignore, overlap or block", (int)response);
        return;
    }
    uint64_t bit = tr_channel_bit(channel);
    TR_REACH(&collider->actor->engine->world, collider);
    TrResponses *responses = &collider->responses;
    responses->overlap = (responses->overlap & ~bit) | (response == TR_RESPONSE_OVERLAP ? bit : 0);
    responses->block = (responses->block & ~bit) | (response == TR_RESPONSE_BLOCK ? bit : 0);
}

TrResponse tr_collider_response_(const TrColliderComponent *collider, TrChannel channel) {
    uint64_t bit = tr_channel_bit(channel);
    if (collider && collider->responses.block & bit) {
        return TR_RESPONSE_BLOCK;
    }
    return collider && collider->responses.overlap & bit ? TR_RESPONSE_OVERLAP : TR_RESPONSE_IGNORE;
}

void tr_collider_ignore_(TrColliderComponent *collider, const TrActor *actor) {
    if (collider) {
        collider->ignored = tr_ref(TrActor, actor);
    }
}

bool tr_filter_check(TrWorld *world, const TrQueryFilter *filter) {
    if (filter->blocking && !filter->like) {
        tr_fail(world, "a query with .blocking needs .like, the collider that would be blocked");
        return false;
    }
    for (size_t i = 0; i < filter->channels.count; i++) {
        if ((uint32_t)filter->channels.items[i] >= world->engine->game->channel_count) {
            tr_fail(world, "%d is not a channel of this game", (int)filter->channels.items[i]);
            return false;
        }
    }
    return true;
}

bool tr_filter_passes(const TrQueryFilter *filter, const TrColliderComponent *collider) {
    if (!tr_collider_is_on(collider)) {
        return false;
    }
    bool on_a_channel = !filter->channels.count;
    for (size_t i = 0; i < filter->channels.count; i++) {
        on_a_channel |= filter->channels.items[i] == collider->channel;
    }
    for (size_t i = 0; i < filter->ignore.count; i++) {
        if (filter->ignore.items[i] == collider->actor) {
            return false;
        }
    }
    TrResponse least = filter->blocking ? TR_RESPONSE_BLOCK : TR_RESPONSE_OVERLAP;
    return on_a_channel && (!filter->like || tr_pair_response(filter->like, collider) >= least);
}
