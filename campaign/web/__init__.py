"""What every page uses: access, replies, form fields, template tags and error pages."""
