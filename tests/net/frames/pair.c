#include "pair.h"

#include "systems/input/seat.h"

Peer host, guest;
static TrFrameInput *input;
static TrString last_file;

static void count_ticks(const char *line, void *peer) {
    ((Peer *)peer)->traced += strstr(line, "Clerk #1 tick") != NULL;
}

int open_pair(void **state) {
    input = tr_frame_input_create(&pact_game);
    host = (Peer){tr_engine_create(&pact_game, .user = &host, .on_trace = count_ticks), NULL, 0};
    guest = (Peer){tr_engine_create(&pact_game, .seed = 7, .asset_root = "elsewhere"), NULL, 0};
    return !tr_engine_initialize(host.engine) || !tr_engine_initialize(guest.engine);
}

int close_pair(void **state) {
    leave(&host);
    leave(&guest);
    tr_engine_destroy(host.engine);
    tr_engine_destroy(guest.engine);
    tr_frame_input_destroy(input);
    tr_string_free(&last_file);
    return 0;
}

static const TrFrameInput *input_with(const Peer *peer, const char *order) {
    TrSeatInput *own = calloc(1, tr_seat_input_size(&pact_game));
    assert_true(strlen(order) <= TR_MAX_SEAT_TEXT && tr_frame_input_set_text(input, peer->frames ? "" : order));
    memcpy(own->devices.text, order, strlen(order) + 1);
    tr_frame_input_set_seat(input, 0, peer->frames ? own : NULL);
    free(own);
    return input;
}

void play_alone(const Peer *peer, const char *order) {
    assert_true(tr_engine_run_frame(peer->engine, input_with(peer, order)));
}

void share(void) {
    host.frames = tr_frames_host(host.engine);
}

void join(void) {
    TrString cause = {0};
    size_t size = 0;
    char *state = tr_frames_state(host.frames, &size, &cause);
    assert_non_null(state);
    guest.frames = tr_frames_join(guest.engine, (TrSpan){state, size}, &cause);
    assert_string_equal(tr_str(cause), "");
    free(state);
}

void leave(Peer *peer) {
    tr_frames_end(peer->frames);
    peer->frames = NULL;
}

void predict(int ahead, const char *order) {
    uint64_t frame = tr_frames_confirmed(host.frames) + (uint64_t)ahead;
    assert_true(tr_frames_predict(host.frames, frame, input_with(&host, order)));
    assert_true(!guest.frames || tr_frames_predict(guest.frames, frame, input));
}

bool confirm(const char *order) {
    bool ran = tr_frames_confirm(host.frames, input_with(&host, order), (TrSpan){0});
    if (guest.frames) {
        assert_int_equal(tr_frames_confirm(guest.frames, input, tr_frames_answers(host.frames)), ran);
        uint64_t frame = tr_frames_confirmed(host.frames), ours = 0, theirs = 0;
        assert_true(tr_frames_hash(host.frames, frame, &ours) && tr_frames_hash(guest.frames, frame, &theirs));
        assert_int_equal(ours, theirs);
    }
    return ran;
}

void play(const char *order) {
    for (int ahead = 1; ahead <= 3; ahead++) {
        predict(ahead, ahead == 1 ? order : "");
    }
    for (int ahead = 1; ahead <= 3; ahead++) {
        assert_true(confirm(ahead == 1 ? order : ""));
    }
}

const char *file_of(const Peer *peer, const char *path) {
    TrFileOutcome file =
        tr_storage_read(tr_storage_of(peer->engine), TR_FOR_HOST, path, (TrFileGate){.limit = SIZE_MAX});
    tr_string_set(&last_file, file.bytes ? file.bytes : "");
    tr_file_outcome_free(&file);
    return tr_str(last_file);
}
