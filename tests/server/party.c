#include "server/party.h"

#include "base/fs.h"
#include "base/text.h"
#include "net/rig.h"
#include "support/scratch.h"

#include <stdio.h>

void tree_write_scene(const char *name, const char *const *objects)
{
    Buffer xml = {0};
    buffer_printf(&xml, "<gameObjects><scenes name='%s'>", name);
    for (; *objects; objects++) {
        const char *colon = strchr(*objects, ':');
        buffer_printf(&xml,
                      "<gameObjects name='%.*s'><transform><position><x>%se-2</x><y>0</y><z>0</z></position>"
                      "</transform></gameObjects>",
                      (int)(colon - *objects), *objects, colon + 1);
    }
    buffer_printf(&xml, "</scenes></gameObjects>");
    char *file = text_format("tree/Scene/%s.xml", name);
    scratch_write(file, buffer_span(&xml));
    free(file);
    buffer_free(&xml);
}

void tree_write_sprite(int code, const char *speed)
{
    char *file = text_format("tree/Sprite/%d/Info.xml", code);
    char *xml = text_format("<Sprite Speed='%s' BodyWidth='50' BodyHeight='50' CenterX='25' CenterY='45' "
                            "StandEndFrame='0' StandInterval='100'/>",
                            speed);
    scratch_write_text(file, xml);
    free(xml);
    free(file);
}

const char *tree_make(void)
{
    const char *tree = scratch_path("tree");
    if (fs_is_folder(tree))
        return tree;
    tree_write_sprite(3, "1");
    tree_write_sprite(4, "1");
    scratch_write_text("tree/Index.xml",
                       "<Index Start='Town'><Scene Name='Town'/><Scene Name='Cave'/></Index>");
    scratch_write_text("tree/Prefab/Start.xml", "<Prefab><Start/></Prefab>");
    scratch_write_text("tree/Prefab/Gate.xml",
                       "<Prefab><Portal Scene='Cave' Width='40' Height='40'/></Prefab>");
    scratch_write_text("tree/Prefab/Rat.xml", "<Prefab><Monster Code='4' Health='1000000'/></Prefab>");
    tree_write_scene("Town", ARGS("Start:0", "Gate:200"));
    tree_write_scene("Cave", ARGS("Start:1000"));
    return tree;
}

Party *party_start(const char *const *options)
{
    Party *party = NEW(Party);
    party->world = live_world_start(tree_make(), options);
    return party;
}

void person_leave(Person *person)
{
    guest_destroy(person->guest);
    remote_destroy(person->remote);
    buffer_free(&person->heard);
    *person = (Person){0};
}

const char *party_end(Party *party)
{
    for (size_t i = 0; i < PARTY_LIMIT; i++)
        person_leave(&party->people[i]);
    const char *log = live_world_stop(&party->world);
    free(party);
    return log;
}

bool party_update(Party *party)
{
    for (Person *person = party->people; person < party->people + PARTY_LIMIT; person++) {
        if (!person->guest)
            continue;
        guest_update(person->guest, system_now_ms());
        for (GuestEvent event; guest_poll(person->guest, &event);) {
            if (event.kind == GUEST_EVENT_CHAT)
                buffer_printf(&person->heard, "%s: %s\n", event.name, event.text);
            if (event.kind == GUEST_EVENT_NOTICE)
                buffer_printf(&person->heard, "%s %s\n", terms_notice_text(event.notice), event.text);
        }
    }
    return false;
}

Person *party_knock(Party *party, const char *computer, GuestDesc desc)
{
    Person *person = party->people;
    while (person->guest)
        assert_true(++person < party->people + PARTY_LIMIT);
    person->remote =
        remote_of((RemoteDesc){.address = party->world.address, .data_folder = scratch_path("%s", computer)});
    desc.dialer = remote_dialer(person->remote);
    desc.retry_ms = 300;
    person->guest = guest_create(&desc);
    party_until(party, guest_status(person->guest).phase != GUEST_JOINING);
    return person;
}

Person *party_join(Party *party, const char *name)
{
    Person *person = party_knock(party, name, (GuestDesc){.name = name});
    if (!person_plays(person))
        fail_msg("%s is not in: %s %s", name, terms_parting_text(guest_status(person->guest).parting),
                 guest_status(person->guest).detail);
    return person;
}

void person_expect_parting(const Person *person, Parting parting, const char *detail)
{
    GuestStatus status = guest_status(person->guest);
    assert_false(person_plays(person));
    assert_string_equal(terms_parting_text(status.parting), terms_parting_text(parting));
    assert_contains(status.detail, detail);
}

void party_expect_refusal(Party *party, const char *computer, GuestDesc desc, Parting parting,
                          const char *detail)
{
    Person *person = party_knock(party, computer, desc);
    person_expect_parting(person, parting, detail);
    person_leave(person);
}

static bool world_has_at(const Person *person, Vec2 point)
{
    if (guest_is_busy(person->guest))
        return false;
    char place[64];
    snprintf(place, sizeof place, "\t%.0f\t%.0f\t", point.x, point.y);
    return strstr(process_run_ok(ARGS(THRONG_WORLD, "list")).output, place);
}

void party_walk(Party *party, Person *person, Vec2 point)
{
    guest_walk_to(person->guest, point);
    party_until(party, world_has_at(person, point));
}

void party_say(Party *party, Person *speaker, Person *listener, const char *text)
{
    Error error;
    assert_ok(guest_chat(speaker->guest, CHAT_WORLD, NULL, text, &error), error);
    party_until(party, person_has_heard(listener, text));
}

bool person_plays(const Person *person)
{
    return guest_status(person->guest).phase == GUEST_PLAYING;
}

bool person_has_heard(Person *person, const char *text)
{
    return strstr(buffer_text(&person->heard), text);
}
