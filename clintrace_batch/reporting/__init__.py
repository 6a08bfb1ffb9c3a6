"""What people read and take away: the report, the review page, comparisons and exports. It imports no torch."""
