"""Names as phones give them, and trainees who change while the class is served."""

import pytest

from pitbook.home import records_file


@pytest.fixture
def enrolled(run, write):
    people = "Name,Staff number\nAna Ruiz,101\nLee Park,102\nLee Park,103\n"
    assert run("trainees", "import", write(people, "class.csv")).status == 0


def answer_one(phone, request="first"):
    question = phone.call("start", game="three-card-poker", mode="drill", request=request)
    phone.call("answer", quiz=question["quiz"], number=1, text="show")
    return phone.call("next", quiz=question["quiz"])


def answers_by_name(school):
    with school.room.records() as db:
        query = """
            SELECT name, count(*) FROM answers JOIN sittings ON sitting = sittings.id
            JOIN trainees ON trainee = key GROUP BY name
        """
        return dict(db.execute(query))


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "x" * 101,
        "Sam\x00",
        "Sam\x1b[2J",
        "\ud800",
        "\u202emaS",
        "\u200b",
        "\u3164",
        7,
        None,
    ],
    ids=ascii,
)
def test_what_is_no_name_is_refused(classroom, name):
    school = classroom()
    response = school.phone().send("name", name=name)
    assert response.status_code == 400
    assert "name" in response.json["error"]
    assert school.room.phones() == []


@pytest.mark.parametrize("name", ["<b>{{7*7}}</b>", "'; DROP TABLE phones --", "=1+1", "李明"])
def test_a_name_stays_text(classroom, name):
    school = classroom()
    response = school.phone().send("name", name=name)
    assert response.mimetype == "application/json"
    assert response.json["trainee"] == name


@pytest.mark.parametrize(
    "twin",
    ["ZOË  O'NEIL ", "Zoe\u0308 O'Neil", "Zoë O’Neil", "Zo\u200bë O'Neil", "Ｚoë O'Neil"],
    ids=ascii,
)
def test_a_name_that_looks_like_one_in_use_needs_the_instructor(classroom, twin):
    school = classroom()
    school.phone("Zoë O'Neil")
    assert school.phone(twin).call("state")["screen"] == "waiting"
    assert school.room.waiting()[0].trainee.name == "Zoë O'Neil"


@pytest.mark.usefixtures("enrolled")
def test_the_class_list_offers_its_free_names(classroom):
    school = classroom()
    names = ["Ana Ruiz", "Lee Park (102)", "Lee Park (103)"]
    assert school.phone().call("state")["names"] == names
    assert school.phone("Lee Park (103)").call("state")["screen"] == "home"
    assert school.phone("101").call("state")["trainee"] == "Ana Ruiz"
    assert school.phone().call("state")["names"] == ["Lee Park (102)"]


@pytest.mark.usefixtures("enrolled")
def test_a_refusal_tells_nothing_of_another_trainee(classroom):
    school = classroom()
    error = school.phone().send("name", name="Lee Park").json["error"]
    assert "staff number" in error
    assert "102" not in error
    school.phone("Ana Ruiz")
    assert school.phone("101").call("state") == {"screen": "waiting", "name": "101"}


@pytest.mark.parametrize("new_name", ["Alex", "Zed"])
def test_a_trainee_who_is_renamed_goes_on(classroom, run, new_name):
    school = classroom()
    phone = school.phone("Sam")
    question = answer_one(phone)
    assert run("trainees", "rename", "Sam", new_name).status == 0
    phone.call("answer", quiz=question["quiz"], number=2, text="show")
    phone.call("leave", quiz=question["quiz"])
    assert phone.call("home")["trainee"] == new_name
    assert answers_by_name(school) == {new_name: 2}


def test_trainees_who_are_merged_go_on_as_one(classroom, run):
    school = classroom()
    ana, sam = school.phone("Ana"), school.phone("Sam")
    answer_one(ana)
    question = answer_one(sam, "second")
    assert run("trainees", "merge", "Sam", "Ana").status == 0
    sam.call("answer", quiz=question["quiz"], number=2, text="show")
    assert [phone.trainee.name for phone in school.room.phones()] == ["Ana"]
    assert answers_by_name(school) == {"Ana": 3}


def test_a_trainee_who_is_erased_is_signed_out_and_does_not_come_back(classroom, run):
    school = classroom()
    phone = school.phone("Quentin")
    question = answer_one(phone)
    assert run("trainees", "erase", "Quentin", "--yes").status == 0
    assert phone.call("answer", quiz=question["quiz"], number=2, text="show")["screen"] == "name"
    assert b"quentin" not in records_file().read_bytes().lower()
    assert phone.call("name", name="Quentin")["screen"] == "home"
    assert answers_by_name(school) == {}


def test_a_phone_follows_a_trainee_who_is_enrolled_before_their_first_answer(classroom, run, write):
    school = classroom()
    phone = school.phone("Ana Ruiz")
    run("trainees", "import", write("Name,Staff number\nAna Ruiz,101\n", "class.csv"))
    assert school.phone("101").call("state")["screen"] == "waiting"
    assert run("trainees", "erase", "101", "--yes").status == 0
    assert phone.call("state")["screen"] == "name"
