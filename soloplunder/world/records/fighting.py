"""Records that fights and magic keep."""
