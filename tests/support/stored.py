from django.apps import apps


def everything_stored():
    """Every value of every table, as one text."""
    return "\n".join(str(list(model._base_manager.values_list())) for model in apps.get_models())
