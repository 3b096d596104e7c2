#include "resource/resources.h"

#include "base/system.h"

Resources *resources_create(const ResourcesDesc *desc, Error *error)
{
    char *assets = system_path(SYSTEM_SHARED, "assets");
    Delivery *delivery = delivery_create(&desc->delivery, error);
    Delivery *built_in =
        delivery ? delivery_create(&(DeliveryDesc){.source = assets, .mode = MODE_SIMULATE}, error) : NULL;
    Resources *resources = NULL;
    if (built_in) {
        Loader *loader = loader_create(delivery, built_in);
        Shelf *shelf = shelf_create(loader, desc->textures);
        resources = NEW(Resources);
        *resources = (Resources){
            .delivery = delivery,
            .built_in = built_in,
            .textures = desc->textures,
            .loader = loader,
            .shelf = shelf,
            .sprites = sprites_create(&(SpritesDesc){shelf, assets, desc->on_info, desc->context}),
            .stills = stills_create(shelf),
            .stages = stages_create(loader),
            .sounds = sounds_create(loader, desc->audio),
        };
    } else if (delivery) {
        delivery_destroy(delivery);
    }
    free(assets);
    return resources;
}

void resources_destroy(Resources *resources)
{
    if (!resources)
        return;
    sounds_destroy(resources->sounds);
    stages_destroy(resources->stages);
    stills_destroy(resources->stills);
    sprites_destroy(resources->sprites);
    shelf_destroy(resources->shelf);
    loader_destroy(resources->loader);
    delivery_destroy(resources->built_in);
    delivery_destroy(resources->delivery);
    free(resources);
}

void resources_update(Resources *resources, double now_ms)
{
    loader_update(resources->loader, now_ms);
    shelf_update(resources->shelf);
    sprites_update(resources->sprites);
    stills_update(resources->stills);
    stages_update(resources->stages);
    sounds_update(resources->sounds);
}
