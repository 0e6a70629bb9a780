import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.site.checkout import read_tree
from swapsolve.site.store import SINGLE_FILE, write_single_file, write_site

LIST = "swapsolve-files.txt"
OLD = {"index.html": b"old", "assets/1/app.zip": b"one"}
NEW = {"index.html": b"new", "assets/2/app.zip": b"two"}


def files_in(folder):
    return {name: body for name, body in read_tree(folder).items() if name != LIST}


def test_a_new_build_replaces_an_earlier_one_and_keeps_other_files(tmp_path):
    folder = tmp_path / "new" / "site"
    write_site(OLD, folder)
    (folder / "CNAME").write_bytes(b"games.example")
    write_site(NEW, folder)
    assert files_in(folder) == NEW | {"CNAME": b"games.example"}
    assert not (folder / "assets/1").exists()


def test_someone_elses_folder_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my own page")
    with pytest.raises(Refusal, match="not an earlier build"):
        write_site(NEW, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"my own page"}


def test_an_empty_repository_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    write_site(NEW, tmp_path)
    assert files_in(tmp_path) == NEW


def test_an_edited_list_removes_nothing_outside_the_folder(tmp_path):
    marks = tmp_path / "marks.csv"
    marks.write_bytes(b"kept")
    write_site(OLD, tmp_path / "site")
    (tmp_path / "site" / LIST).write_text(f"../marks.csv\n{marks}\n\n.")
    write_site(NEW, tmp_path / "site")
    assert marks.read_bytes() == b"kept"


def test_a_path_that_cannot_be_a_folder_is_explained(tmp_path):
    (tmp_path / "file").write_bytes(b"x")
    with pytest.raises(Refusal, match="is a file"):
        write_site(NEW, tmp_path / "file")
    with pytest.raises(Refusal, match="Cannot write"):
        write_site(NEW, tmp_path / "file" / "site")


def test_the_single_file_replaces_only_a_copy_of_the_game(site, tmp_path):
    game, essay = tmp_path / "game.html", tmp_path / "essay.html"
    game.write_bytes(site["index.html"])
    essay.write_bytes(b"<p>My holiday")
    write_single_file(site, game)
    with pytest.raises(Refusal, match="not a copy of the game"):
        write_single_file(site, essay)
    with pytest.raises(Refusal, match="is a folder"):
        write_single_file(site, tmp_path)
    assert read_tree(tmp_path) == {"essay.html": b"<p>My holiday", "game.html": site[SINGLE_FILE]}
