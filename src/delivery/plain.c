#include "delivery/plain.h"

#include "base/path.h"
#include "base/text.h"
#include "delivery/url.h"
#include "format/index.h"

static bool claim_in(Claim *claim, Assets *assets, const char *folder, AssetDesc desc)
{
    char *path = path_join(folder, desc.path);
    desc.path = path;
    bool is_new = claim_attach(claim, assets, &desc);
    free(path);
    return is_new;
}

static bool vet_info(const char *path, Span bytes, Error *error)
{
    SpriteInfo info;
    return sprite_info_parse(bytes, sprite_kind_of_path(path), &info, error);
}

bool plain_claim_info(Claim *claim, Assets *assets, const char *folder)
{
    return claim_in(claim, assets, folder,
                    (AssetDesc){ASSET_FILE, "Info.xml", SPRITE_INFO_LIMIT, .vet = vet_info});
}

bool plain_claim_pack(Claim *claim, Assets *assets, const char *folder)
{
    return claim_in(claim, assets, folder, (AssetDesc){ASSET_PACK, "Body.zip", .limit = PACK_SIZE_LIMIT});
}

bool plain_claim_frame(Claim *claim, Assets *assets, const char *folder, const char *name)
{
    return claim_in(claim, assets, folder, (AssetDesc){ASSET_FILE, name, .limit = PACK_FRAME_SIZE_LIMIT});
}

bool plain_claim_listing(Claim *claim, Assets *assets, const char *folder)
{
    return claim_in(claim, assets, folder, (AssetDesc){ASSET_LISTING, "", .limit = LISTING_LIMIT});
}

bool plain_read_listing(Claim *claim, FsNames *names)
{
    const Asset *asset = claim->asset;
    if (asset->assets->is_local) {
        char *folder = path_join(asset->assets->origin, asset->path);
        bool ok = asset->blob && fs_list(folder, names, NULL);
        free(folder);
        return ok;
    }
    Buffer page = {0};
    bool ok = claim_read_whole(claim, &page);
    if (ok)
        url_list_links(buffer_span(&page), names);
    buffer_free(&page);
    return ok;
}

static void claim_signs(PlainSigns *signs, Assets *assets, Task *task, const Manifest *manifest)
{
    const char *sprites = sprite_kind_name(KIND_SPRITE);
    signs->index.task = signs->listing.task = signs->sprite.task = task;
    claim_attach(&signs->index, assets, &(AssetDesc){ASSET_FILE, INDEX_FILE, .limit = INDEX_LIMIT});
    plain_claim_listing(&signs->listing, assets, sprites);
    ARRAY_EACH (const ManifestEntry, entry, manifest)
        if (!signs->sprite.asset && entry->is_sprite && text_starts_with(entry->path, sprites))
            plain_claim_info(&signs->sprite, assets, entry->path);
}

SignsOutcome plain_signs_look(PlainSigns *signs, Assets *assets, Task *task, const Manifest *manifest)
{
    if (!signs->index.asset)
        claim_signs(signs, assets, task, manifest);
    const Asset *const files[] = {signs->index.asset, signs->listing.asset, signs->sprite.asset};
    SignsOutcome outcome = SIGNS_ABSENT;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (!files[i] || files[i]->outcome != TREE_FOUND)
            continue;
        if (files[i]->blob && !asset_is_checking(files[i]))
            return SIGNS_SEEN;
        outcome = SIGNS_AWAITED;
    }
    return outcome;
}

void plain_signs_release(PlainSigns *signs)
{
    claim_release(&signs->index);
    claim_release(&signs->listing);
    claim_release(&signs->sprite);
}
