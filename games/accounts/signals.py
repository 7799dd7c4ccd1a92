"""What accounts tell the features above them. games.apps connects the receivers.

A receiver must be safe to repeat, which is how an interrupted change is finished.
"""

from django.dispatch import Signal

# Each of these is sent with the `player`.
guest_renamed = Signal()
player_suspended = Signal()
sanctions_changed = Signal()
# It also has the `reported_name`, which must go even where a host chose it.
renamed_by_staff = Signal()
# Their sign-in is about to end for good.
player_leaving = Signal()
data_deleted = Signal()

# It is sent with the `guest` and the `account` that they have signed in to.
guest_signed_in = Signal()
