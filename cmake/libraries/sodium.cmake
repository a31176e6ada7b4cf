# Only the portable code of ristretto255, SHA-512, BLAKE2b and ChaCha20-Poly1305, and the system's random numbers.
set(files
    crypto_aead/chacha20poly1305/sodium/aead_chacha20poly1305.c
    crypto_core/ed25519/core_ed25519.c crypto_core/ed25519/core_ristretto255.c crypto_core/ed25519/ref10/ed25519_ref10.c
    crypto_generichash/crypto_generichash.c crypto_generichash/blake2b/ref/blake2b-compress-ref.c
    crypto_generichash/blake2b/ref/blake2b-ref.c crypto_generichash/blake2b/ref/generichash_blake2b.c
    crypto_hash/sha512/cp/hash_sha512_cp.c
    crypto_onetimeauth/poly1305/onetimeauth_poly1305.c crypto_onetimeauth/poly1305/donna/poly1305_donna.c
    crypto_scalarmult/ristretto255/ref10/scalarmult_ristretto255_ref10.c
    crypto_stream/chacha20/stream_chacha20.c crypto_stream/chacha20/ref/chacha20_ref.c
    crypto_verify/sodium/verify.c
    randombytes/randombytes.c randombytes/sysrandom/randombytes_sysrandom.c
    sodium/core.c sodium/runtime.c sodium/utils.c)
list(TRANSFORM files PREPEND src/libsodium/)
# sodium_init calls these, for parts that are left out.
troupe_write_(left_out.c [[
int _crypto_pwhash_argon2_pick_best_implementation(void) { return 0; }
int _crypto_scalarmult_curve25519_pick_best_implementation(void) { return 0; }
int _crypto_stream_salsa20_pick_best_implementation(void) { return 0; }
]])
troupe_write_(sodium/version.h "")
troupe_static_(FILES ${files} "${made}/left_out.c" HEADERS src/libsodium/include "${made}"
    PRIVATE src/libsodium/include/sodium DEFINE CONFIGURED HAVE_ATOMIC_OPS)
target_compile_definitions(${target} PUBLIC SODIUM_STATIC)
target_compile_options(${target} PRIVATE -fno-strict-aliasing -fwrapv)
if(WIN32)
    target_link_libraries(${target} PRIVATE -ladvapi32)
endif()
