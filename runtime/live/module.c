#include "live/module.h"

#include <troupe/object.h>

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef ElfW(Ehdr) ElfHeader;
typedef ElfW(Phdr) ElfSegment;
typedef ElfW(Shdr) ElfSection;
typedef ElfW(Sym) ElfSymbol;

static void read_symbols(TrLiveModule *module, const char *image, const ElfSection *table, const ElfSection *names) {
    module->names = memcpy(tr_alloc(names->sh_size), image + names->sh_offset, names->sh_size);
    const ElfSymbol *symbols = (const void *)(image + table->sh_offset);
    const char *file = "";
    for (const ElfSymbol *symbol = symbols; symbol < symbols + table->sh_size / sizeof *symbol; symbol++) {
        unsigned kind = ELF64_ST_TYPE(symbol->st_info);
        const char *name = module->names + symbol->st_name;
        if (kind == STT_FILE) {
            file = name;
        } else if ((kind == STT_FUNC || kind == STT_OBJECT) && symbol->st_shndx != SHN_UNDEF) {
            TR_PUSH(module->symbols, (TrLiveSymbol){name, ELF64_ST_BIND(symbol->st_info) == STB_LOCAL ? file : "",
                                                    module->base + symbol->st_value, symbol->st_size});
        }
    }
}

// A sanitizer would object to the gaps between its variables.
__attribute__((no_sanitize("address"))) static void copy_variables(volatile char *to, const char *from, size_t size) {
    for (size_t i = 0; i < size; i++) {
        to[i] = from[i];
    }
}

static bool has_construct(const TrGame *game) {
    bool has = false;
    for (uint32_t i = 0; i < game->module.class_count; i++) {
        has |= game->module.classes[i]->vtable->construct != NULL;
    }
    return has;
}

// They end the module, and come after what the loader has made read-only.
static void keep_variables(TrLiveModule *module, const ElfSegment *segments, size_t count) {
    uintptr_t start = 0;
    for (const ElfSegment *segment = segments; segment < segments + count; segment++) {
        uintptr_t after = module->base + segment->p_vaddr + (segment->p_type == PT_GNU_RELRO ? segment->p_memsz : 0);
        start = (segment->p_type == PT_LOAD || segment->p_type == PT_GNU_RELRO) && after > start ? after : start;
    }
    memcpy((void *)&module->variables, &start, sizeof start);
    module->variables_size = start < module->end ? module->end - start : 0;
    module->first_values = tr_alloc(module->variables_size + 1);
    copy_variables(module->first_values, module->variables, module->variables_size);
}

void tr_module_restart_variables(const TrLiveModule *module) {
    copy_variables(module->variables, module->first_values, module->variables_size);
}

// The loader maps no table of static names, so they come from the file.
static void read_image(TrLiveModule *module, const char *image, size_t size) {
    const ElfHeader *header = (const void *)image;
    const ElfSegment *segments = (const void *)(image + header->e_phoff);
    for (const ElfSegment *segment = segments; segment < segments + header->e_phnum; segment++) {
        uintptr_t end = module->base + segment->p_vaddr + segment->p_memsz;
        module->end = segment->p_type == PT_LOAD && end > module->end ? end : module->end;
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_X) {
            uintptr_t start = (module->base + segment->p_vaddr) / (uintptr_t)getpagesize() * (uintptr_t)getpagesize();
            memcpy((void *)&module->code, &start, sizeof start);
            module->code_size = end - start;
        }
    }
    if (has_construct(module->game)) {
        keep_variables(module, segments, header->e_phnum);
    }
    const ElfSection *sections = (const void *)(image + header->e_shoff);
    bool is_whole = header->e_shoff + header->e_shnum * sizeof *sections <= size;
    for (size_t i = 0; is_whole && i < header->e_shnum && !module->names; i++) {
        if (sections[i].sh_type == SHT_SYMTAB) {
            read_symbols(module, image, &sections[i], &sections[sections[i].sh_link]);
        }
    }
}

static const char *load(TrLiveModule *module, const char *path) {
    struct stat status;
    if (module->file < 0 || fstat(module->file, &status) != 0) {
        return strerror(errno);
    }
    struct link_map *map = NULL;
    module->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const TrGame *const *game = module->handle ? (const TrGame *const *)dlsym(module->handle, "tr_live_game") : NULL;
    if (!game || dlinfo(module->handle, RTLD_DI_LINKMAP, (void *)&map) != 0) {
        const char *error = dlerror();
        size_t length = strlen(path);
        return strncmp(error, path, length) == 0 ? error + length + strlen(": ") : error;
    }
    module->game = *game;
    module->base = map->l_addr;
    void *image = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, module->file, 0);
    if (image == MAP_FAILED) {
        return strerror(errno);
    }
    read_image(module, image, (size_t)status.st_size);
    munmap(image, (size_t)status.st_size);
    return NULL;
}

TrLiveModule *tr_module_open(const char *path, TrString *cause) {
    TrLiveModule *module = tr_alloc(sizeof *module);
    *module = (TrLiveModule){.file = open(path, O_RDONLY | O_CLOEXEC), .users = 1};
    const char *fault = load(module, path);
    if (fault) {
        tr_string_set(cause, fault);
        tr_module_release(module);
    }
    unlink(path);
    return fault ? NULL : module;
}

void tr_module_retire(TrLiveModule *module) {
    if (module->file >= 0) {
        close(module->file);
        module->file = -1;
    }
}

void tr_module_release(TrLiveModule *module) {
    if (--module->users) {
        return;
    }
    tr_module_retire(module);
    if (module->handle) {
        dlclose(module->handle);
    }
    free(module->symbols.items);
    free(module->names);
    free(module->first_values);
    free(module);
}

static const TrLiveSymbol *symbol_at(const TrLiveModule *module, uintptr_t address) {
    for (size_t i = 0; i < module->symbols.count; i++) {
        if (address - module->symbols.items[i].address < module->symbols.items[i].size) {
            return &module->symbols.items[i];
        }
    }
    return NULL;
}

// GCC numbers a function's static variables, as in "count.2", and an edit may renumber them.
static int likeness(const TrLiveSymbol *a, const TrLiveSymbol *b) {
    size_t stem = strcspn(a->name, ".");
    bool is_same = strcmp(a->name, b->name) == 0;
    bool is_renumbered = a->name[stem] && strncmp(a->name, b->name, stem + 1) == 0 &&
                         !b->name[stem + 1 + strspn(b->name + stem + 1, "0123456789")];
    return is_same || is_renumbered ? 1 + is_same + 2 * (strcmp(a->file, b->file) == 0) : 0;
}

uintptr_t tr_module_counterpart(const TrLiveModule *module, uintptr_t address, const TrLiveModule *other) {
    if (module == other) {
        return address;
    }
    const TrLiveSymbol *symbol = symbol_at(module, address);
    const TrLiveSymbol *best = NULL;
    int most = 0;
    for (size_t i = 0; symbol && i < other->symbols.count; i++) {
        const TrLiveSymbol *candidate = &other->symbols.items[i];
        int alike = likeness(symbol, candidate);
        if (alike >= most && alike) {
            best = alike > most ? candidate : NULL; // two files of one name may each have it
            most = alike;
        }
    }
    return best && address - symbol->address < best->size ? best->address + (address - symbol->address) : 0;
}

void tr_module_describe(const TrLiveModule *module, uintptr_t address, TrString *place) {
    const TrLiveSymbol *symbol = symbol_at(module, address);
    const char *name = symbol ? symbol->name : "the game's code";
    tr_string_format(place, "%.*s", (int)strcspn(name, "."), name); // GCC adds ".localalias", ".part.0" and the like
    char line[1024];
    (void)snprintf(line, sizeof line, "addr2line -e /proc/%d/fd/%d %" PRIxPTR " 2>/dev/null", (int)getpid(),
                   module->file, address - module->base);
    FILE *answer = popen(line, "re"); // NOLINT(cert-env33-c): the command holds numbers alone
    if (answer && fgets(line, sizeof line, answer) && !strchr(line, '?')) {
        const char *remark = strstr(line, " (discriminator");
        int length = (int)(remark ? (size_t)(remark - line) : strcspn(line, "\n"));
        tr_string_format(place, "%s (%.*s)", tr_str(*place), length, line);
    }
    if (answer) {
        pclose(answer);
    }
}
