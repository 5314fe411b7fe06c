from typing import Any

from campaign.journal.writing import new_token
from campaign.web.form_layout import pruned
from campaign.web.forms import ActionForm


class ChangesForm(ActionForm):
    """A dialog that sets only what the GM changed in it, however long it has been open."""

    def shown(self, *layout: Any) -> list[Any]:
        """The layout, less what was dropped."""
        return pruned(layout, self.fields)

    def changes(self) -> dict[str, Any]:
        shown = {field.name for field in self.visible_fields()}
        return {name: self.cleaned_data[name] for name in shown & self.changed_names}

    def full_clean(self) -> None:
        super().full_clean()
        # Should it come back refused, all that was changed must be sent again.
        for name in self.changed_names if self.is_bound else ():
            self.fields[name].widget.attrs["data-unsaved"] = new_token()
