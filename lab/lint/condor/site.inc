ORDER = $(ORDER) included
SITE = north
