// Linked into every program of a TROUPE_SANITIZE build.

// The linker is told to look for this, which brings in the rest of the file.
const char tr_sanitizer_settings_ = 1;

// A report gets a status of its own, so that a test which expects a game to fail with 1 cannot mistake it.
const char *__asan_default_options(void) {
    return "detect_leaks=1:exitcode=99";
}

const char *__ubsan_default_options(void) {
    return "print_stacktrace=1:exitcode=99";
}

// Mesa keeps memory in its driver's globals, which would look leaked once the driver was unloaded.
int dlclose(void *library) {
    (void)library;
    return 0;
}
