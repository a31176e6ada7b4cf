// Takes libFuzzer's place in an ordinary build. These targets turn any bytes into packets that are nearly right.
#include "state/fuzz/target.h"

int main(void) {
    uint64_t random = 1;
    for (size_t size = 1; size <= 400; size++) {
        uint8_t *bytes = malloc(size);
        REQUIRE(bytes);
        for (size_t i = 0; i < size; i++) {
            random = random * 6364136223846793005U + 1442695040888963407U;
            bytes[i] = (uint8_t)(random >> 56);
        }
        LLVMFuzzerTestOneInput(bytes, size);
        free(bytes);
    }
    return 0;
}
