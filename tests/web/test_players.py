import pytest

from swapsolve.web.device import Platform
from tests.support.driver import Driver
from tests.support.fake_device import FakeDevice, FakeStorage
from tests.support.saving import NOTES, begin, carry
from tests.support.shape_tables import follow_hints, is_over


def add_player(tab, name):
    tab.open("#/profiles")
    tab.tap("New player")
    tab.type("name", name)
    tab.tap("Save")


def test_players_switch_in_two_taps_and_keep_their_own_progress():
    tab = Driver()
    tab.profile.add("shapes.wins", 3)
    add_player(tab, "  Ada  ")
    assert (tab.profile.name, tab.profile.total("shapes.wins")) == ("Ada", 0)
    tab.tap("#player")
    tab.tap("Player")
    tab.reload()
    tab.tap("My progress")
    assert "Wins 3" in tab.text


def test_each_tab_keeps_its_player_over_a_reload():
    first = Driver()
    second = first.second_tab()
    add_player(second, "Ada")
    first.reload()
    second.reload()
    assert [tab.profile.name for tab in (first, second)] == ["Player", "Ada"]


def test_a_taken_or_empty_name_is_refused_and_what_was_typed_stays():
    tab = Driver()
    add_player(tab, "player")
    assert "already called" in tab.text
    assert tab.select("[name=name]")[0]["value"] == "player"
    tab.type("name", " ")
    tab.tap("Save")
    assert "Type a name" in tab.text


def test_a_name_with_markup_stays_text():
    tab = Driver()
    add_player(tab, '<img src=x onerror="a">')
    for link in ("#/", "#/profiles", "#/progress", "#/backup"):
        tab.open(link)
        assert '<img src=x onerror="a">' in tab.text
        assert not tab.select("img")


def test_an_offer_waits_on_its_own_screen_but_does_not_follow_the_player_for_ever():
    tab = Driver()
    add_player(tab, "Ada")
    tab.open("#/profiles")
    tab.tap("Change Ada")
    tab.tap("Delete")
    tab.wait(60)
    assert "Ada is deleted" in tab.text
    tab.open("#/shapes")
    tab.wait(60)
    assert "Ada is deleted" not in tab.text


def test_deleting_can_be_undone_even_after_a_reload():
    tab = Driver()
    add_player(tab, "Ada")
    ada = tab.profile
    ada.add("shapes.wins", 3)
    tab.open("#/profiles")
    tab.tap("Change Ada")
    tab.tap("Delete")
    assert tab.profile.name == "Player"
    tab.reload()
    tab.tap("Bring back")
    tab.tap("Ada")
    assert (tab.profile.id, tab.profile.total("shapes.wins")) == (ada.id, 3)


def test_erasing_asks_first_and_then_frees_the_storage():
    tab = Driver()
    add_player(tab, "Ada")
    prefix = tab.profile.prefix
    tab.open("#/profiles")
    for label in ("Change Ada", "Delete", "Erase"):
        tab.tap(label)
    assert tab.app.documents.names(prefix)
    tab.tap("Erase for ever")
    assert not [key for key in tab.device.storage.items if prefix in key]


def test_progress_moves_to_another_device_by_file():
    school, home = Driver("#/backup"), Driver("#/backup", seed=2)
    school.profile.add("shapes.wins", 3)
    home.profile.add("shapes.wins", 4)
    school.tap("Save Player’s progress")
    [(name, text)] = school.device.downloads.items()
    for _ in range(2):
        home.upload(name, text)
        home.tap("Add it to Player’s")
    assert home.profile.total("shapes.wins") == 7


def test_a_cut_off_backup_changes_nothing():
    tab = Driver("#/backup")
    tab.tap("Save Player’s progress")
    [(name, text)] = tab.device.downloads.items()
    before = dict(tab.device.storage.items)
    tab.upload(name, text[:-5])
    assert "cut off" in tab.text
    assert tab.device.storage.items == before


def test_much_play_asks_for_lasting_storage_and_offers_a_backup():
    tab = Driver()
    for _ in range(40):
        begin(tab.profile)
    tab.open("#/")
    assert tab.device.requests == ["lasting storage"]
    tab.reload()
    tab.tap("Save a backup")
    tab.tap("Save Player’s progress")
    tab.open("#/")
    assert not tab.select("#backup-offer")


def test_looking_at_a_finished_shape_game_does_not_deal_another():
    tab = Driver("#/shapes")
    follow_hints(tab)
    tab.open("#/progress")
    tab.do("open_game", 0)
    assert is_over(tab)


@pytest.mark.parametrize("looks", [1, 2])
def test_looking_at_finished_games_leaves_the_unfinished_one_in_play(looks):
    tab = Driver("#/shapes")
    for _ in range(2):
        follow_hints(tab)
        tab.tap("New game")
    for _ in range(3):
        tab.tap("Hint")
    unfinished = tab.screen.game.history.record
    for _ in range(looks):
        tab.open("#/progress")
        tab.tap(tab.select("[aria-label^=Look]")[-1])
        tab.reload()
        assert is_over(tab)
    tab.open("#/")
    tab.tap("Carry on Shape Exchange")
    assert (tab.screen.game.history.record.id, len(tab.screen.game.history.moves)) == (
        unfinished.id,
        1,
    )
    tab.open("#/shapes?game=last")
    assert tab.screen.game.history.record.id == unfinished.id


@pytest.mark.parametrize(
    ("answer", "wins"), [("Add it to Sam’s", [0, 3]), ("Make a new player", [0, 2, 1])]
)
def test_a_backup_of_a_namesake_with_the_same_picture_is_asked_about(answer, wins):
    there, here = Driver(seed=1), Driver(seed=2)
    for count, tab in enumerate((there, here), 1):
        add_player(tab, "Sam")
        tab.profile.add("shapes.wins", count)
        tab.open("#/backup")
    there.tap("Save Sam’s progress")
    here.upload(*next(iter(there.device.downloads.items())))
    here.tap(answer)
    players = sorted(here.app.profiles.active(), key=lambda player: player.name)
    assert [player.total("shapes.wins") for player in players] == wins


def names_on(tab):
    return [player.name for player in tab.app.profiles.active()]


@pytest.mark.parametrize("link", ["#/profiles", "#/progress"])
def test_undoing_a_delete_puts_the_player_back_in_play(link):
    tab = Driver()
    for name in ("Ben", "Zoe"):
        add_player(tab, name)
    tab.open("#/profiles")
    tab.tap("Change Zoe")
    tab.tap("Delete")
    tab.open(link)
    tab.tap("Undo")
    assert tab.screen.profile.name == "Zoe"
    tab.reload()
    assert tab.profile.name == "Zoe"


@pytest.mark.parametrize("way_back", ["Undo", "Bring back"])
def test_the_only_player_comes_back_under_their_own_name(way_back):
    tab = Driver("#/profiles")
    tab.profile.add("shapes.wins", 3)
    for label in ("Change Player", "Delete", way_back):
        tab.tap(label)
    tab.reload()
    assert (names_on(tab), tab.profile.total("shapes.wins")) == (["Player"], 3)


def test_a_player_deleted_in_another_tab_cannot_be_chosen():
    first = Driver()
    add_player(first, "Ada")
    second = first.second_tab("#/profiles")
    first.open("#/profiles")
    first.tap("Player")
    first.open("#/profiles")
    for label in ("Change Ada", "Delete"):
        second.tap(label)
    first.tap("Ada")
    assert "deleted in another tab" in first.text
    assert first.profile.name == "Player"


@pytest.mark.parametrize(
    ("wins_here", "names", "wins"),
    [(0, ["Ada", "Player"], 3), (1, ["Ada", "Player", "Player (2)"], 1)],
)
def test_only_an_unused_player_gives_way_to_the_one_in_a_backup(wins_here, names, wins):
    old, new = Driver(seed=1), Driver("#/backup", seed=2)
    old.profile.add("shapes.wins", 3)
    add_player(old, "Ada")
    old.open("#/backup")
    old.tap("Save all 2 players")
    if wins_here:
        new.profile.add("shapes.wins", wins_here)
    new.upload(*old.device.downloads.popitem())
    if wins_here:
        new.tap("Make a new player")
    new.reload()
    assert (names_on(new), new.profile.total("shapes.wins")) == (names, wins)


def test_a_backup_is_offered_to_its_namesake_whatever_the_picture_and_whoever_played_last():
    home, school = Driver(seed=1), Driver(seed=2)
    add_player(home, "sam")
    home.profile.add("shapes.wins", 3)
    home.open("#/backup")
    home.tap("Save sam’s progress")
    for name in ("Al", "Sam", "Ben"):
        add_player(school, name)
    school.open("#/backup")
    school.upload(*home.device.downloads.popitem())
    school.find("Add it to Ben’s")
    school.tap("Add it to Sam’s")
    assert (school.profile.name, school.profile.total("shapes.wins")) == ("Sam", 3)


@pytest.mark.parametrize("erased", [False, True])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_player_deleted_in_another_tab_is_noticed_before_the_next_move(erased, reloads):
    playing = Driver("#/shapes")
    first = playing.profile
    add_player(playing, "Ada")
    ada = playing.profile
    playing.open("#/shapes")
    other = playing.second_tab("#/profiles")
    other.do("edit", ada.id)
    other.do("delete", ada.id)
    if erased:
        other.do("ask_to_erase", ada.id)
        other.do("erase", ada.id)

    def players_documents():
        return {key: text for key, text in other.device.storage.items.items() if ":p:" in key}

    before = players_documents()
    if reloads:
        playing.reload()
    else:
        playing.press("h")
    assert playing.device.link == "#/profiles"
    assert playing.can("choose", first.id)
    assert players_documents() == before


def test_moves_made_while_storage_is_full_are_saved_once_there_is_room():
    tab = Driver("#/shapes")
    storage = tab.device.storage
    storage.quota = storage.size
    follow_hints(tab)
    assert tab.select("#notice-full")
    tab.wait(60)
    storage.quota *= 100
    tab.wait(6)
    assert not tab.select("#notice-full")
    tab.reload()
    assert tab.profile.total("shapes.wins") == 1


def backup_of_two_sams():
    there, here = Driver(seed=1), Driver(seed=2)
    for tab, wins in ((there, 5), (here, 2)):
        for name in ("Sam", "Ben"):
            add_player(tab, name)
            tab.profile.add("shapes.wins", wins)
        tab.open("#/backup")
    there.do("export_all")
    return here, there.device.downloads.popitem()


def wins_on(tab):
    return {player.name: player.total("shapes.wins") for player in tab.app.profiles.active()}


def test_each_namesake_in_a_backup_of_several_is_asked_about_before_anything_changes():
    here, file = backup_of_two_sams()
    before = wins_on(here)
    here.upload(*file)
    here.tap(here.tappable("[data-action=same_player]")[0])
    assert wins_on(here) == before
    here.tap(here.tappable("[data-action=new_player]")[0])
    assert wins_on(here) == {"Ben": 7, "Player": 0, "Sam": 2, "Sam (2)": 5}


def test_a_backup_that_does_not_fit_says_so_and_adds_nobody():
    here, file = backup_of_two_sams()
    before, storage = wins_on(here), here.device.storage
    storage.quota = storage.size + 250
    here.upload(*file)
    for _ in range(2):
        here.tap(here.tappable("[data-action=new_player]")[0])
    assert here.select(".toast-problem")
    here.reload()
    assert wins_on(here) == before


def test_a_backup_loaded_where_storage_is_blocked_plays_but_is_not_called_added():
    tab, storage = Driver("#/backup"), FakeStorage()
    tab.profile.add("shapes.wins", 3)
    tab.do("export_mine")
    storage.blocked = True
    private = Driver("#/backup", seed=2, device=FakeDevice(storage))
    private.upload(*tab.device.downloads.popitem())
    assert private.profile.total("shapes.wins") == 3
    assert private.select(".toast-problem")


def test_one_class_list_asks_for_lasting_storage_and_in_time_for_a_backup():
    tab = Driver()
    tab.profile.shelf(NOTES).add("7B", "Ada")
    tab.open("#/")
    assert (tab.device.requests, tab.select("#backup-offer")) == (["lasting storage"], [])
    tab.wait(6 * 24 * 3600)
    tab.open("#/teachers")
    tab.do("postpone_backup")
    assert not tab.select("#backup-offer")


def on_an_ipad(seed, **platform):
    device = FakeDevice()
    device.platform = Platform(is_safari=True, is_ios=True, **platform)
    return Driver(seed=seed, device=device)


@pytest.mark.parametrize("can_paste", [True, False])
def test_progress_is_carried_from_safari_into_the_home_screen_app(can_paste):
    safari, app = on_an_ipad(1), on_an_ipad(2, is_installed=True, can_paste=can_paste)
    assert not safari.select("#backup-offer")
    for _ in range(3):
        begin(safari.profile).count_as({"shapes.wins": 1})
    safari.open("#/")
    safari.tap("#backup-offer a")
    safari.do("copy_progress")
    app.tap("#backup-offer a")
    for text, wins in (("Milk and eggs", 0), (safari.device.clipboard, 3)):
        if can_paste:
            app.device.clipboard = text
            app.do("paste_progress")
        else:
            app.type("pasted", text)
            app.do("load_pasted")
        assert wins_on(app) == {"Player": wins}
        assert app.select(".toast-good" if wins else ".toast-problem")
    app.open("#/")
    assert not app.select("#backup-offer")


def test_my_progress_shows_right_claims():
    tab = Driver()
    tab.profile.add("shapes.claims", 4)
    tab.open("#/progress")
    assert [figure.text for figure in tab.select("#figures-shapes dd")] == ["0", "4", "0", "0"]


def test_damaged_saves_can_be_saved_to_a_file_and_are_erased_only_when_asked():
    tab = Driver()
    tab.device.storage.items[f"swapsolve:{tab.profile.prefix}totals"] = "{cut"
    tab.open("#/progress")
    tab.tap("#notice-damaged a")
    tab.do("export_damaged")
    assert "{cut" in tab.device.downloads.popitem()[1]
    tab.do("ask_to_erase_damaged")
    assert tab.app.documents.unreadable()
    tab.do("erase_damaged")
    assert not tab.app.documents.unreadable()


def test_a_puzzle_that_is_finished_on_two_devices_is_one_win():
    school, home = Driver("#/shapes/endless/1"), Driver(seed=2)
    carry(school.app.profiles, home.app.profiles)
    home.reload()
    home.open("#/shapes/endless/1")
    for tab in (school, home):
        follow_hints(tab)
        assert tab.profile.total("shapes.wins") == 1
    carry(school.app.profiles, home.app.profiles)
    assert home.profile.total("shapes.wins") == home.profile.total("shapes.endless-1.solved") == 1
