"""My box: its lists (`contents`), teaching (`lessons`), and what is learnt in play (`memory`, `examples`)."""

from typing import TYPE_CHECKING

from hub.api.box.aiming import Aiming
from hub.api.box.contents import Contents
from hub.api.box.context import BoxContext
from hub.api.box.examples import Examples
from hub.api.box.learning import BoxLearner
from hub.api.box.lessons import Lessons
from hub.play.jobs import JobQueue
from web.api import Api
from web.routes.box.contents import contents_routes
from web.routes.box.teaching import aiming_routes, example_routes, lesson_routes, photo_routes
from web.routes.page import screen

if TYPE_CHECKING:
    from hub.app.hub import Hub


def wire_box(hub: "Hub") -> None:
    """After the camera has been fitted."""
    context, jobs = BoxContext(hub.gateway, hub.boxes, hub.camera_worker), JobQueue()
    lessons, examples = Lessons(context), Examples(context, jobs)
    memory = BoxLearner(hub.session, jobs, hub.config.language)
    hub.session.watchers += [memory.watch, lambda: examples.watch(hub.session)]
    hub.workers.append(jobs)

    def routes(api: Api) -> None:
        screen(api, "/box", "box.html", phrases=["box"])
        screen(api, "/box/teach", "box-teach.html", phrases=["box"])
        contents_routes(api, Contents(context))
        lesson_routes(api, lessons)
        photo_routes(api, lessons)
        aiming_routes(api, Aiming(context))
        example_routes(api, examples)

    hub.areas.append(routes)
