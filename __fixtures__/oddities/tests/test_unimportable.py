from pkg import missing
