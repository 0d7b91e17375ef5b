"""Huang et al. (2014), section 3. Read `arguments`, `features`, `classifier`, `algorithm` and `models`, in order."""
