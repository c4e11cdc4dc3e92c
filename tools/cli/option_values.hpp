// The readers of values are shared with the library.
#pragma once

#include "options/option_values.hpp"
