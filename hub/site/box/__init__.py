"""My box: its lists (`contents`), teaching (`lessons`), and what is learnt in play (`memory`, `examples`)."""

from typing import TYPE_CHECKING

from hub.site.box.aiming import Aiming
from hub.site.box.bench import Bench
from hub.site.box.chores import Chores
from hub.site.box.contents import Contents
from hub.site.box.examples import Examples
from hub.site.box.lessons import Lessons
from hub.site.box.memory import Memory
from web.api import Api
from web.routes.box.contents import contents_routes
from web.routes.box.teaching import aiming_routes, example_routes, lesson_routes, photo_routes
from web.routes.page import screen

if TYPE_CHECKING:
    from hub.app import Hub


def fit_box(hub: "Hub") -> None:
    """After the camera has been fitted."""
    bench, chores = Bench(hub.desk, hub.shelf, hub.eye), Chores()
    lessons, examples = Lessons(bench), Examples(bench, chores)
    memory = Memory(hub.session, chores, hub.config.language)
    hub.session.watchers += [memory.watch, lambda: examples.watch(hub.session)]
    hub.workers.append(chores)

    def routes(api: Api) -> None:
        screen(api, "/box", "box.html", phrases=["box"])
        screen(api, "/box/teach", "box-teach.html", phrases=["box"])
        contents_routes(api, Contents(bench))
        lesson_routes(api, lessons)
        photo_routes(api, lessons)
        aiming_routes(api, Aiming(bench))
        example_routes(api, examples)

    hub.areas.append(routes)
