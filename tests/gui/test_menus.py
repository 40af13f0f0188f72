from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from body2vec_desktop.bremnet import weights
from body2vec_desktop.pipeline import doctor


def test_the_system_check_can_be_copied(user, monkeypatch):
    monkeypatch.setattr(doctor, "describe_system", lambda: "Python 3")
    with user.answering("Copy"):
        user.choose("System check")
    assert QGuiApplication.clipboard().text() == "Python 3"
    user.click("Close", QApplication.activeModalWidget())


def test_the_guide_and_the_about_box_open(user):
    for item, words in (("How to film", "By cable, then delete"), ("About body2vec", "not a certified medical device")):
        user.choose(item)
        assert user.reads(words)
        user.click("Close", QApplication.activeModalWidget())


def test_a_folder_without_the_models_is_not_kept(user, monkeypatch, tmp_path):
    monkeypatch.setattr(weights.platformdirs, "user_config_path", lambda _: tmp_path / "config")
    with user.answering(tmp_path):
        user.choose("Choose the models' folder…")
    assert user.reads("That folder lacks")
    assert weights.models_folder() is None
