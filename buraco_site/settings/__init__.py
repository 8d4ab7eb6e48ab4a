"""Safe with no configuration. docs/running.md lists the environment variables that change anything."""

from buraco_site.settings.apps import *
from buraco_site.settings.backends import *
from buraco_site.settings.host import *
from buraco_site.settings.logs import *
from buraco_site.settings.mail import *
from buraco_site.settings.players import *
from buraco_site.settings.schedule import *
from buraco_site.settings.thinking import *
