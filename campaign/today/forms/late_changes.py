from campaign.today.actions.late_changes import CountChanges
from campaign.web.forms import StepForm


class CountChangesForm(StepForm):
    def action(self) -> CountChanges:
        return CountChanges()
